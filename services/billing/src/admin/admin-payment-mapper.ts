import {
  ADMIN_TIME_ZONE,
  FEATURING_OFFERS,
  PAYMENT_STATUS_LABELS,
  PLANS,
  type AdminPayment,
  type BilledProvider,
} from '@belle-heure/contracts';
import { csvEuros, csvInstant, type CsvColumns } from '@belle-heure/service-kit';
import type { Payment } from '../payments/payment.entity';
import { PROVIDER_COLUMNS } from './billed-providers';
import { refundableCents, stripeStatusOf } from './payment-status';

const OFFERS = { ...PLANS, ...FEATURING_OFFERS };

export function toAdminPayment(
  payment: Payment,
  provider: BilledProvider,
  pendingRefundCents: number | null,
): AdminPayment {
  const { id, kind, number, amountCents, vatCents, refundedCents, hostedUrl, pdfUrl } = payment;
  const stripeStatus = stripeStatusOf(payment);
  return {
    id,
    provider,
    kind,
    label: OFFERS[payment.offer].label,
    number,
    status: payment.mark ?? stripeStatus,
    stripeStatus,
    amountCents,
    vatCents,
    refundedCents,
    refundableCents: refundableCents(payment),
    pendingRefundCents,
    issuedAt: payment.issuedAt.toISOString(),
    paidAt: payment.paidAt?.toISOString() ?? null,
    hostedUrl,
    pdfUrl,
  };
}

export const PAYMENT_COLUMNS: CsvColumns<AdminPayment> = {
  Facture: ({ number }) => number,
  Date: ({ issuedAt }) => csvInstant(issuedAt, ADMIN_TIME_ZONE),
  ...PROVIDER_COLUMNS,
  Objet: ({ label }) => label,
  'Montant TTC (€)': ({ amountCents }) => csvEuros(amountCents),
  'Dont TVA (€)': ({ vatCents }) => csvEuros(vatCents),
  'Remboursé (€)': ({ refundedCents }) => csvEuros(refundedCents),
  Statut: ({ status }) => PAYMENT_STATUS_LABELS[status],
  'Statut chez Stripe': ({ stripeStatus }) => PAYMENT_STATUS_LABELS[stripeStatus],
  'Encaissé le': ({ paidAt }) => paidAt && csvInstant(paidAt, ADMIN_TIME_ZONE),
};
