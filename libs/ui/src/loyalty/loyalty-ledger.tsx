import { TRANSACTIONS_SHOWN, type LoyaltyStatement } from '@belle-heure/contracts';
import type { ReactElement } from 'react';
import { ErrorState } from '../feedback/error-state';
import { Loading, Skeleton } from '../feedback/skeleton';
import styles from './loyalty-ledger.module.css';

const TYPE_LABELS = {
  earn: 'Gain',
  bonus: 'Bonus',
  redeem: 'Récompense',
  adjustment: 'Ajustement',
};

const signed = new Intl.NumberFormat('fr-FR', { signDisplay: 'exceptZero' });

export interface LoyaltyLedgerProps {
  /** The request for a card's statement, as it stands. */
  query: {
    data: Pick<LoyaltyStatement, 'version' | 'transactions'> | undefined;
    error: Error | null;
    refetch: () => unknown;
  };
  /** An instant's day, in the establishment's zone. */
  dayOf: (instant: string) => string;
}

export function LoyaltyLedger({ query, dayOf }: LoyaltyLedgerProps): ReactElement {
  const { data, error, refetch } = query;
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
