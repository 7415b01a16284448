import { describeBalance, describeDepositTerms, refundDeadline } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './deposit-notice.module.css';
import type { AskedDeposit } from './use-deposit-terms';

interface DepositNoticeProps {
  asked: Pick<AskedDeposit, 'terms' | 'now'>;
  priceCents: number;
  startsAt: string;
  timeZone: string;
}

/** The amount and the terms, which come before any button that leads to paying. */
export function DepositNotice(props: DepositNoticeProps): ReactElement | null {
  const { asked, priceCents, startsAt, timeZone } = props;
  const { terms, now = new Date() } = asked;
  if (!terms) return null;
  const deposit = { ...terms, refundUntil: refundDeadline(terms, startsAt) };
  return (
    <section aria-label="Arrhes" className={styles.notice}>
      <ShieldCheck size={20} aria-hidden />
      <div>
        <p>
          <strong>{formatEuros(terms.amountCents)} d’arrhes à payer maintenant</strong>, puis{' '}
          {describeBalance(priceCents, terms)}.
        </p>
        {describeDepositTerms(deposit, timeZone, now).map((text) => (
          <p key={text} className={styles.terms}>
            {text}
          </p>
        ))}
      </div>
    </section>
  );
}
