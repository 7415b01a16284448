import { PUBLISHER_TOKEN_PREFIX, type Page, type PublisherToken } from '@belle-heure/contracts';
import {
  ApiError,
  AuditLog,
  Clock,
  hashOfToken,
  newLinkToken,
  wholeList,
  type Actor,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource } from 'typeorm';
import { StoredToken } from './token.entity';

type Holder = Pick<StoredToken, 'remote' | 'label'>;

function toToken({ id, remote, label, createdAt, usedAt }: StoredToken): PublisherToken {
  const dates = { createdAt: createdAt.toISOString(), usedAt: usedAt?.toISOString() ?? null };
  return { id, remote, label, ...dates };
}

const subjectOf = ({ remote, label }: Holder): string => `${remote} · ${label}`;

/** The tokens with which teams release, each good for one remote. Only their hashes are kept. */
@Injectable()
export class Tokens {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    private readonly audit: AuditLog,
  ) {}

  async holderOf(token: string): Promise<Holder | null> {
    const { manager } = this.dataSource;
    const stored = await manager.findOneBy(StoredToken, { hash: hashOfToken(token) });
    if (stored) await manager.update(StoredToken, stored.id, { usedAt: this.clock.now() });
    return stored;
  }

  async list(): Promise<Page<PublisherToken>> {
    const order = { remote: 'ASC', createdAt: 'ASC' } as const;
    return wholeList((await this.dataSource.manager.find(StoredToken, { order })).map(toToken));
  }

  /** A null admin is the operator. */
  async create(
    admin: Actor | null,
    holder: Holder,
    token = PUBLISHER_TOKEN_PREFIX + newLinkToken(),
  ): Promise<PublisherToken & { token: string }> {
    const [id, createdAt] = [randomUUID(), this.clock.now()];
    const stored = { ...holder, id, hash: hashOfToken(token), createdAt, usedAt: null };
    await this.dataSource.transaction(async (manager) => {
      await manager.insert(StoredToken, stored);
      const action = 'release-token.created';
      await this.audit.record(manager, admin, { action, targetId: id, subject: subjectOf(holder) });
    });
    return { ...toToken(stored), token };
  }

  revoke(admin: Actor, id: string, reason?: string | null): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const lock = { mode: 'pessimistic_write' } as const;
      const stored = await manager.findOne(StoredToken, { where: { id }, lock });
      if (!stored) throw new ApiError(404, 'token_not_found', 'Ce jeton est déjà révoqué.');
      await manager.delete(StoredToken, id);
      const [action, subject] = ['release-token.revoked' as const, subjectOf(stored)];
      await this.audit.record(manager, admin, { action, targetId: id, subject, reason });
    });
  }
}
