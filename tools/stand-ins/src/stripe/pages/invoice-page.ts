import { formatEuros } from '@belle-heure/locale';
import type Stripe from 'stripe';
import { html, type Markup } from '../../page/markup';
import { textPdf } from '../../text-pdf';
import type { Account } from '../account/account';
import { cardForm } from './card-form';
import { dayOf, factList, layout, type Fact } from './layout';
import { taxFacts } from './tax-facts';

function statusOf({ status, status_transitions: { paid_at } }: Stripe.Invoice): string {
  if (paid_at) return `Payée le ${dayOf(paid_at)}`;
  return status === 'open' ? 'À payer' : 'Annulée';
}

function factsOf({ store }: Account, invoice: Stripe.Invoice): Fact[] {
  const { customer_name, customer_email, customer_address: address } = invoice;
  const [line] = invoice.lines.data;
  const { start = 0, end = 0 } = line?.period ?? {};
  const facts: Fact[] = [
    ['Date', dayOf(invoice.created)],
    ['Client', customer_name ?? customer_email ?? ''],
    ['Adresse', [address?.line1, address?.postal_code, address?.city].filter(Boolean).join(' ')],
    ['Objet', line?.description ?? ''],
    ['Période', end > start ? `du ${dayOf(start)} au ${dayOf(end)}` : ''],
    ...taxFacts(store, {
      excludingTax: invoice.total_excluding_tax ?? invoice.total,
      taxes: invoice.total_taxes ?? [],
    }),
    ['Total TTC', formatEuros(invoice.total)],
    ['Statut', statusOf(invoice)],
  ];
  return facts.filter(([, value]) => value);
}

export function invoicePage(account: Account, invoice: Stripe.Invoice, declined = false): Markup {
  const title = `Facture ${invoice.number}`;
  const action = `Payer ${formatEuros(invoice.amount_remaining)}`;
  return layout(
    title,
    html`<section>
        <p class="seller">Belle Heure</p>
        <h1>${title}</h1>
        ${factList(factsOf(account, invoice))}
        <a class="button secondary" href="/stripe/invoices/${invoice.id}/pdf">Télécharger le PDF</a>
      </section>
      ${invoice.status === 'open' && cardForm({ action, declined, isKept: false })}`,
  );
}

export function invoicePdf(account: Account, invoice: Stripe.Invoice): Buffer {
  return textPdf([
    `Facture ${invoice.number}`,
    'Belle Heure',
    '',
    ...factsOf(account, invoice).map(([label, value]) => `${label} : ${value}`),
    '',
    'Document de test, sans valeur : aucune somme n’a été débitée.',
  ]);
}
