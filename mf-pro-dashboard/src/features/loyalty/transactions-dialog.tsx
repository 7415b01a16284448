import { TRANSACTIONS_SHOWN, type LoyaltyCard } from '@belle-heure/contracts';
import { Dialog, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { clientNameOf } from '../bookings/client-name';
import { useDayOf } from '../clients/use-day-of';
import styles from './loyalty.module.css';
import { useStatement } from './queries';

const TYPE_LABELS = {
  earn: 'Gain',
  bonus: 'Bonus',
  redeem: 'Récompense',
  adjustment: 'Ajustement',
};

const signed = new Intl.NumberFormat('fr-FR', { signDisplay: 'exceptZero' });

function Transactions({ id }: { id: string }): ReactElement {
  const { data, error, refetch } = useStatement(id);
  const dayOf = useDayOf();
  if (error) {
    return (
      <ErrorState headingLevel={3} onRetry={() => void refetch()}>
        {error.message}
      </ErrorState>
    );
  }
  if (!data) {
    return (
      <Loading>
        <Skeleton className={styles.placeholder} />
      </Loading>
    );
  }
  if (data.transactions.length === 0) return <p>Aucune transaction pour le moment.</p>;
  return (
    // It takes the focus so that the keyboard can scroll a dialog that has no other control.
    <table className={styles.ledger} tabIndex={0}>
      <caption>
        {data.version > TRANSACTIONS_SHOWN
          ? `Les ${TRANSACTIONS_SHOWN} dernières transactions`
          : 'Toutes les transactions'}
      </caption>
      <thead>
        <tr>
          <th scope="col">Opération</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {data.transactions.map(({ id, type, description, pointsChange, createdAt }) => (
          <tr key={id}>
            <td>
              {description}
              <small>
                {TYPE_LABELS[type]} · {dayOf(createdAt)}
              </small>
            </td>
            <td className={pointsChange > 0 ? styles.gain : undefined}>
              {signed.format(pointsChange)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TransactionsDialog(props: {
  card: LoyaltyCard;
  onClose: () => void;
}): ReactElement {
  const { card, onClose } = props;
  return (
    <Dialog title={`Carte de ${clientNameOf(card.holder)}`} onClose={onClose}>
      <Transactions id={card.id} />
    </Dialog>
  );
}
