import type { ReceivedDeposit } from '@belle-heure/contracts';
import { formatDateTime, formatEuros, wallTimeIn } from '@belle-heure/locale';
import { useShell } from '@belle-heure/remote-kit';
import { Badge, Button, ConfirmDialog, Pagination } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router-dom';
import { Loaded } from '../dashboard/loaded';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import { FormSection } from '../forms/form-section';
import styles from './deposits.module.css';
import { useOpenRefunds, useRefundByHand } from './queries';

function RefundRow({ deposit }: { deposit: ReceivedDeposit }): ReactElement {
  const { bookingId, title, startsAt, timeZone, refund } = deposit;
  const { notify } = useShell();
  const byHand = useRefundByHand(bookingId);
  const [asking, setAsking] = useState(false);
  const failed = refund === 'failed';
  const amount = formatEuros(deposit.amountCents - (failed ? deposit.refundedCents : 0));
  const { date } = wallTimeIn(startsAt, timeZone);

  function confirm(): void {
    void byHand
      .mutateAsync()
      .then(
        () => notify({ tone: 'success', message: `C’est noté\u00a0: à vous de rendre ${amount}.` }),
        (error: Error) => notify({ tone: 'error', message: error.message }),
      )
      .then(() => setAsking(false));
  }

  return (
    <li className={styles.refund}>
      <div>
        <strong>{amount}</strong> · {title}
        <p className={styles.muted}>
          <Link to={tabAddress('agenda', { date, booking: bookingId })}>
            Rendez-vous du {formatDateTime(startsAt, timeZone)}
          </Link>
        </p>
      </div>
      <Badge tone={failed ? 'danger' : 'warning'}>{failed ? 'Échec' : 'En cours'}</Badge>
      {failed && (
        <Button variant="secondary" size="sm" onClick={() => setAsking(true)}>
          Rembourser autrement
        </Button>
      )}
      {asking && (
        <ConfirmDialog
          title="Rembourser ce client vous-même&nbsp;?"
          tone="primary"
          confirmLabel="Je m’en charge"
          loading={byHand.isPending}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          <p>
            Nous cesserons de réessayer par Stripe. Vous rendrez {amount} à ce client, par virement
            ou en espèces par exemple.
          </p>
        </ConfirmDialog>
      )}
    </li>
  );
}

/** Takes no room while every refund has gone through. */
export function OpenRefunds(): ReactElement | null {
  const query = useOpenRefunds(pageIn(useSearchParams()[0]));
  if (query.isPending || query.data?.total === 0) return null;
  if (query.data?.items.length === 0) return <Navigate to={tabAddress('deposits')} replace />;
  return (
    <FormSection
      title="Remboursements à suivre"
      headingLevel={3}
      description="Un remboursement en échec est retenté chaque jour."
    >
      <Loaded query={query} errorTitle="Impossible de charger vos remboursements">
        {({ items, ...paging }) => (
          <>
            <ul aria-label="Remboursements">
              {items.map((deposit) => (
                <RefundRow key={deposit.bookingId} deposit={deposit} />
              ))}
            </ul>
            <Pagination {...paging} hrefFor={(page) => tabAddress('deposits', { page })} />
          </>
        )}
      </Loaded>
    </FormSection>
  );
}
