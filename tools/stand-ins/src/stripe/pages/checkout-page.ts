import { formatEuros } from '@belle-heure/locale';
import type Stripe from 'stripe';
import { html, type Markup } from '../../page/markup';
import type { Account } from '../account/account';
import type { Line } from '../account/records';
import { amountsOf } from '../billing/amounts';
import { orderOf, trialEndOf } from '../billing/complete-session';
import { cardForm } from './card-form';
import { dayOf, factList, layout } from './layout';
import { taxFacts } from './tax-facts';

const UNITS: Record<string, [string, string]> = {
  day: ['jour', 'jours'],
  week: ['semaine', 'semaines'],
  month: ['mois', 'mois'],
  year: ['an', 'ans'],
};

function rhythmOf({ recurring }: Stripe.Price): string {
  if (!recurring) return '';
  const { interval, interval_count: count } = recurring;
  const [one, many] = UNITS[interval] ?? [interval, interval];
  return count === 1 ? ` par ${one}` : ` pour ${count} ${many}`;
}

function priceOf({ store }: Account, line: Line, trialEnd?: number): Markup {
  const amounts = amountsOf(line);
  return html`<p class="price">
      ${formatEuros(amounts.total)} <span>TTC${rhythmOf(line.price)}</span>
    </p>
    ${trialEnd && html`<p>Gratuit jusqu’au ${dayOf(trialEnd)}, date du premier prélèvement.</p>`}
    ${amounts.taxes.length > 0 && factList(taxFacts(store, amounts))}`;
}

export function checkoutPage(
  account: Account,
  session: Stripe.Checkout.Session,
  declined = false,
): Markup {
  const { store, now } = account;
  const order = orderOf(account, session);
  const { line } = order;
  const trialEnd = trialEndOf(order, now);
  const { name, email = session.customer_email } = store.find('customer', session.customer) ?? {};
  const product = line && store.get('product', line.price.product);
  const title = product?.name ?? 'Votre nouvelle carte';
  const seller = account.connected?.business_profile?.name ?? 'Belle Heure';
  const payment = `Payer ${formatEuros(session.amount_total ?? 0)}${trialEnd ? ' aujourd’hui' : ''}`;
  const message = session.custom_text.submit?.message;
  return layout(
    title,
    html`<section>
        <p class="seller">${seller}</p>
        <h1>${title}</h1>
        ${product?.description ? html`<p>${product.description}</p>` : ''}
        ${line ? priceOf(account, line, trialEnd) : html`<p>Elle servira aux prochains paiements.</p>`}
        <p class="note">${[name, email].filter(Boolean).join(' · ')}</p>
        ${message && html`<p class="note">${message}</p>`}
      </section>
      ${cardForm({ action: line ? payment : 'Enregistrer la carte', declined, isKept: session.mode !== 'payment', cancelUrl: session.cancel_url })}`,
  );
}
