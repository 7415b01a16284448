import { SECRET_KEY } from './credentials';
import type { CardName } from './billing/cards';
import type { RefundOutcome } from './billing/refunding';
import type { AccountChange } from './connect/account-changes';
import type { StripeFaults } from './faults';

/**
 * Pays a checkout, or an open invoice, as its page does. Gives the address to which the browser
 * would be sent, or null if the card is declined.
 */
export async function payCheckout(url: string, card: CardName = 'visa'): Promise<string | null> {
  const reply = await fetch(url, {
    method: 'POST',
    body: new URLSearchParams({ card }),
    redirect: 'manual',
  });
  await reply.arrayBuffer();
  if (reply.status === 303) return reply.headers.get('location');
  if (reply.status === 402) return null;
  throw new Error(`${url} cannot be paid: it answered ${reply.status}.`);
}

/** Goes through a connected account's onboarding page. Gives where the browser would be sent. */
export async function finishOnboarding(
  url: string,
  outcome: 'enable' | 'review' | 'leave' = 'enable',
): Promise<string> {
  const body = new URLSearchParams({ outcome });
  const reply = await fetch(url, { method: 'POST', body, redirect: 'manual' });
  await reply.arrayBuffer();
  const next = reply.headers.get('location');
  if (!next) throw new Error(`${url} is no onboarding page: it answered ${reply.status}.`);
  return next;
}

/** Steers the Stripe stand-in of a stack, whose clock is the stack's. */
export class StripeControls {
  constructor(private readonly url: string) {}

  delivered(): Promise<void> {
    return this.post('delivered', {});
  }

  misbehave(faults: StripeFaults = {}): Promise<void> {
    return this.post('faults', faults);
  }

  failCards(email: string, failing = true): Promise<void> {
    return this.post('cards', { email, failing });
  }

  changeAccount(providerId: string, change: AccountChange): Promise<void> {
    return this.post('account', { providerId, change });
  }

  holdRefunds(providerId: string): Promise<void> {
    return this.post('refunds', { providerId });
  }

  settleRefunds(providerId: string, outcome: RefundOutcome): Promise<void> {
    return this.post('refunds', { providerId, outcome });
  }

  private async post(name: string, body: object): Promise<void> {
    const reply = await fetch(`${this.url}/stripe/controls/${name}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${SECRET_KEY}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(await reply.text());
  }
}
