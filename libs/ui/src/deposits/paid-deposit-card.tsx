import type { PaidDeposit } from '@belle-heure/contracts';
import { formatDateTime, formatDay, formatEuros, wallTimeIn } from '@belle-heure/locale';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '../layout/card';
import { PaidDepositBadge } from './paid-deposit-badge';
import styles from './paid-deposit-card.module.css';

export interface PaidDepositCardProps {
  deposit: PaidDeposit;
  name: ReactNode;
  /** What the standing means for this reader. */
  note?: string;
}

/** An item of a list. */
export function PaidDepositCard({ deposit, name, note }: PaidDepositCardProps): ReactElement {
  const { startsAt, paidAt, timeZone, amountCents, refundedCents, standing } = deposit;
  const isPartlyRefunded = refundedCents > 0 && refundedCents < amountCents;
  return (
    <Card as="li" className={styles.deposit}>
      <div>
        <strong>{name}</strong>
        <p className={styles.note}>Rendez-vous du {formatDateTime(startsAt, timeZone, 'long')}</p>
        <p className={styles.note}>
          Payées le {formatDay(wallTimeIn(paidAt, timeZone).date, 'dated')}
          {isPartlyRefunded && `, dont ${formatEuros(refundedCents)} de remboursement`}
        </p>
        {note && <p className={styles.note}>{note}</p>}
      </div>
      <div className={styles.money}>
        <strong>{formatEuros(amountCents)}</strong>
        <PaidDepositBadge standing={standing} />
      </div>
    </Card>
  );
}
