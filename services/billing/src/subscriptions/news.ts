import type { Standing } from '@belle-heure/contracts';
import type { News } from '../notices/notices';
import type { Subscription } from './subscription.entity';
import { commitmentEnd, freeUntil, graceEnd } from './terms';

interface Situation {
  standing: Standing;
  subscription: Subscription | null;
}

/** What the owner must be told of a change. No change, no news. */
export function newsOf(before: Situation, after: Situation, amountDueCents: number): News[] {
  const { subscription, standing } = after;
  if (!subscription) return [];
  const former = before.subscription?.id === subscription.id ? before.subscription : null;
  if (subscription.phase === 'ended') {
    return former && former.phase !== 'ended' ? [{ kind: 'ended' }] : [];
  }
  const news: News[] = [];
  if (!former) {
    news.push({
      kind: 'subscribed',
      plan: subscription.plan,
      commitmentEndsAt: commitmentEnd(subscription).toISOString(),
      freeUntil: freeUntil(subscription)?.toISOString() ?? null,
    });
  }
  if (standing !== before.standing) {
    const graceEndsAt = graceEnd(subscription)?.toISOString();
    if (standing === 'grace' && graceEndsAt) {
      news.push({ kind: 'payment-failed', amountDueCents, graceEndsAt });
    }
    if (standing === 'lapsed') news.push({ kind: 'lapsed' });
    if (standing === 'good' && former) news.push({ kind: 'recovered' });
  }
  const cancelAt = subscription.cancelAt?.toISOString();
  if (cancelAt && cancelAt !== former?.cancelAt?.toISOString()) {
    news.push({ kind: 'cancellation-scheduled', cancelAt });
  }
  return news;
}
