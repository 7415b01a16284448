import type { LinkRequest } from '@belle-heure/contracts';
import { formatWait } from '@belle-heure/locale';
import {
  ApiError,
  Clock,
  hashOfToken,
  linkNotFound,
  lockAddress,
  newLinkToken,
  requireUnspent,
  Sealer,
  waitBeforeNextLink,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { IsNull, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { LINK_LIFETIMES_MS, type LinkPurpose } from './link-purposes';
import { MailedLink } from './mailed-link.entity';

/** For one address and one purpose. */
const LIMITS = [
  { count: 1, withinMs: 60_000 },
  { count: 5, withinMs: 86_400_000 },
];

type Siblings = Pick<MailedLink, 'purpose' | 'email' | 'providerId'>;

function unspentLike({ purpose, email, providerId }: Siblings): FindOptionsWhere<MailedLink> {
  return { purpose, email, providerId: providerId ?? IsNull(), usedAt: IsNull() };
}

@Injectable()
export class MailedLinks {
  constructor(
    private readonly sealer: Sealer,
    private readonly clock: Clock,
  ) {}

  /** Earlier links stay valid, since mails do not always arrive in order. */
  async issue(
    manager: EntityManager,
    link: Pick<MailedLink, 'purpose' | 'email' | 'accountId'> & { providerId?: string },
  ): Promise<LinkRequest> {
    const { purpose, email } = link;
    await lockAddress(manager, email);
    const now = this.clock.now();
    const earlier = await manager.findBy(MailedLink, { email, purpose });
    const sentAt = earlier.map(({ createdAt }) => createdAt);
    // A refusal here would say that the address has an account: resets have limits of their own.
    const waitMs = purpose === 'password_reset' ? 0 : waitBeforeNextLink(sentAt, LIMITS, now);
    if (waitMs > 0) throw tooManyLinks(waitMs);

    const [id, token] = [randomUUID(), newLinkToken()];
    const expiresAt = new Date(now.getTime() + LINK_LIFETIMES_MS[purpose]);
    const tokenHash = hashOfToken(token);
    await manager.insert(MailedLink, { ...link, id, tokenHash, createdAt: now, expiresAt });
    const sealedToken = await this.sealer.seal(token);
    return { id, email, sealedToken, expiresAt: expiresAt.toISOString() };
  }

  /** A link that can still be spent. */
  async read(manager: EntityManager, purpose: LinkPurpose, token: string): Promise<MailedLink> {
    const link = await manager.findOneBy(MailedLink, { purpose, tokenHash: hashOfToken(token) });
    if (!link) throw linkNotFound();
    requireUnspent(link, this.clock.now());
    return link;
  }

  /** Uses up a link, and with it the others that its address was sent for the same thing. */
  async spend(manager: EntityManager, purpose: LinkPurpose, token: string): Promise<MailedLink> {
    await lockAddress(manager, (await this.read(manager, purpose, token)).email);
    // Read again: it may have been spent during the wait for the lock.
    const link = await this.read(manager, purpose, token);
    await manager.update(MailedLink, unspentLike(link), { usedAt: this.clock.now() });
    return link;
  }

  /** The rows stay, since they count towards the limits. */
  async expire(manager: EntityManager, links: Siblings): Promise<void> {
    await manager.update(MailedLink, unspentLike(links), { expiresAt: this.clock.now() });
  }
}

function tooManyLinks(waitMs: number): ApiError {
  const wait = formatWait(Math.max(60, waitMs / 1000));
  const message = `Un lien a déjà été envoyé à cette adresse. Vous pourrez en demander un autre dans ${wait}.`;
  const retryAfterSeconds = Math.ceil(waitMs / 1000);
  return new ApiError(429, 'too_many_links', message, { retryAfterSeconds });
}
