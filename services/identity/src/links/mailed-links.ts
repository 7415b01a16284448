import type { LinkRequest } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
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
import { IsNull, type EntityManager } from 'typeorm';
import { LINK_LIFETIMES_MS, type LinkPurpose } from './link-purposes';
import { MailedLink } from './mailed-link.entity';

/** For one address and one purpose. */
const LIMITS = [
  { count: 1, withinMs: 60_000 },
  { count: 5, withinMs: 86_400_000 },
];

@Injectable()
export class MailedLinks {
  constructor(
    private readonly sealer: Sealer,
    private readonly clock: Clock,
  ) {}

  /** Earlier links stay valid, since mails do not always arrive in order. */
  async issue(
    manager: EntityManager,
    link: Pick<MailedLink, 'purpose' | 'email' | 'accountId'>,
  ): Promise<LinkRequest> {
    const { purpose, email } = link;
    await lockAddress(manager, email);
    const now = this.clock.now();
    const earlier = await manager.findBy(MailedLink, { email, purpose });
    const sentAt = earlier.map(({ createdAt }) => createdAt);
    const waitMs = waitBeforeNextLink(sentAt, LIMITS, now);
    if (waitMs > 0) throw tooManyLinks(waitMs);

    const [id, token] = [randomUUID(), newLinkToken()];
    const expiresAt = new Date(now.getTime() + LINK_LIFETIMES_MS[purpose]);
    const tokenHash = hashOfToken(token);
    await manager.insert(MailedLink, { ...link, id, tokenHash, createdAt: now, expiresAt });
    const sealedToken = await this.sealer.seal(token);
    return { id, email, sealedToken, expiresAt: expiresAt.toISOString() };
  }

  /** Uses up a link, and with it the others that its address was sent for the same purpose. */
  async spend(manager: EntityManager, purpose: LinkPurpose, token: string): Promise<MailedLink> {
    const where = { purpose, tokenHash: hashOfToken(token) };
    const found = await manager.findOneBy(MailedLink, where);
    if (found) await lockAddress(manager, found.email);
    // Read again: it may have been spent during the wait for the lock.
    const link = found && (await manager.findOneBy(MailedLink, where));
    if (!link) throw linkNotFound();
    const now = this.clock.now();
    requireUnspent(link, now);
    const siblings = { email: link.email, purpose, usedAt: IsNull() };
    await manager.update(MailedLink, siblings, { usedAt: now });
    return link;
  }
}

function tooManyLinks(waitMs: number): ApiError {
  const minutes = Math.ceil(waitMs / 60_000);
  const wait = minutes > 60 ? plural(Math.ceil(minutes / 60), 'heure') : plural(minutes, 'minute');
  const message = `Un lien vous a déjà été envoyé. Vous pourrez en demander un autre dans ${wait}.`;
  const retryAfterSeconds = Math.ceil(waitMs / 1000);
  return new ApiError(429, 'too_many_links', message, { retryAfterSeconds });
}
