import type { AdminPayment } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { Alert, Button, Dialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { Facts } from '../list/facts';
import type { DetailProps } from '../list/list-shape';
import { momentOf } from '../list/paris-time';
import { providerFacts } from './billed-provider';
import { MarkButtons } from './mark-buttons';
import { PaymentBadge } from './payment-badge';
import { PaymentHistory } from './payment-history';
import styles from './payments.module.css';
import { RefundDialog } from './refund-dialog';

function stripeLink(label: string, url: string | null): ReactElement | null {
  if (!url) return null;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

export function PaymentDetail({ item, onClose }: DetailProps<AdminPayment>): ReactElement {
  const { status, stripeStatus, refundedCents, pendingRefundCents, paidAt } = item;
  const [refunding, setRefunding] = useState<AdminPayment>();
  const footer = (
    <>
      <MarkButtons payment={item} />
      {item.refundableCents > 0 && pendingRefundCents === null && (
        <Button variant="danger" size="sm" onClick={() => setRefunding(item)}>
          Rembourser
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={item.label} footer={footer} onClose={onClose}>
      <div className={styles.detail}>
        {pendingRefundCents !== null && (
          <Alert>
            Un remboursement de {formatEuros(pendingRefundCents)} attend la confirmation de Stripe.
          </Alert>
        )}
        <Facts
          of={{
            ...providerFacts(item.provider),
            Montant: `${formatEuros(item.amountCents)} TTC, dont ${formatEuros(item.vatCents)} de TVA`,
            ...(refundedCents > 0 && { Remboursé: formatEuros(refundedCents) }),
            Statut: <PaymentBadge status={status} />,
            ...(status !== stripeStatus && {
              'Statut chez Stripe': <PaymentBadge status={stripeStatus} />,
            }),
            'Facturé le': momentOf(item.issuedAt),
            'Encaissé le': paidAt && momentOf(paidAt),
            Facture: (
              <span className={styles.links}>
                {item.number}
                {stripeLink('Voir chez Stripe', item.hostedUrl)}
                {stripeLink('PDF', item.pdfUrl)}
              </span>
            ),
          }}
        />
        <PaymentHistory id={item.id} />
      </div>
      {refunding && <RefundDialog payment={refunding} onClose={() => setRefunding(undefined)} />}
    </Dialog>
  );
}
