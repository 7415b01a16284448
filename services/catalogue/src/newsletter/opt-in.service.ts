import { NEWSLETTER_CONSENT } from '@belle-heure/contracts';
import {
  Clock,
  EventPublisher,
  hashOfToken,
  linkNotFound,
  lockAddress,
  newLinkToken,
  requireUnspent,
  Sealer,
  searchableText,
  Silence,
  waitBeforeNextLink,
} from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { NewsletterRequest } from './request.entity';
import { Subscription } from './subscription.entity';

const LINK_LIFETIME_MS = 7 * 86_400_000;
/** A request is erased when it expires, so no limit can look further back than that. */
const LIMITS = [
  { count: 1, withinMs: 10 * 60_000 },
  { count: 3, withinMs: LINK_LIFETIME_MS },
];

/** Anyone can type an address, so only the one who reads its mail can subscribe it. */
@Injectable()
export class OptInService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly events: EventPublisher,
    private readonly sealer: Sealer,
    private readonly silence: Silence,
    private readonly clock: Clock,
  ) {}

  /** Never refuses, since a refusal would tell a stranger that the address is known. */
  request(email: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockAddress(manager, email);
      if (await manager.existsBy(Subscription, { email })) return;
      const now = this.clock.now();
      // A demo reader has no mail to read, so their address is taken as confirmed.
      if (this.silence.isOn()) {
        return this.subscribe(manager, { email, consentWording: NEWSLETTER_CONSENT }, now);
      }
      const earlier = await manager.findBy(NewsletterRequest, { email });
      const sentAt = earlier.map(({ createdAt }) => createdAt);
      if (waitBeforeNextLink(sentAt, LIMITS, now) > 0) return;

      const [id, token] = [randomUUID(), newLinkToken()];
      const expiresAt = new Date(now.getTime() + LINK_LIFETIME_MS);
      await manager.insert(NewsletterRequest, {
        id,
        email,
        tokenHash: hashOfToken(token),
        consentWording: NEWSLETTER_CONSENT,
        createdAt: now,
        expiresAt,
      });
      await this.events.publish(manager, 'catalogue.newsletter.requested', {
        id,
        email,
        sealedToken: await this.sealer.seal(token),
        expiresAt: expiresAt.toISOString(),
      });
    });
  }

  /** A second click is harmless, but an old link cannot undo an unsubscription. */
  confirm(token: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      const request = await manager.findOneBy(NewsletterRequest, { tokenHash: hashOfToken(token) });
      if (!request) throw linkNotFound();
      const { email } = request;
      await lockAddress(manager, email);
      if (await manager.existsBy(Subscription, { email })) return;
      const now = this.clock.now();
      requireUnspent(request, now);
      await manager.update(NewsletterRequest, { email, usedAt: IsNull() }, { usedAt: now });
      await this.subscribe(manager, request, now);
    });
  }

  async unsubscribe(unsubscribeToken: string): Promise<void> {
    await this.dataSource.manager.delete(Subscription, { unsubscribeToken });
  }

  private async subscribe(
    manager: EntityManager,
    { email, consentWording }: Pick<NewsletterRequest, 'email' | 'consentWording'>,
    consentedAt: Date,
  ): Promise<void> {
    const [id, unsubscribeToken] = [randomUUID(), newLinkToken()];
    const subscription = { id, email, consentWording, consentedAt, unsubscribeToken };
    await manager.insert(Subscription, { ...subscription, searchText: searchableText([email]) });
    if (this.silence.isOn()) return;
    await this.events.publish(manager, 'catalogue.newsletter.confirmed', {
      id,
      email,
      sealedUnsubscribeToken: await this.sealer.seal(unsubscribeToken),
    });
  }
}
