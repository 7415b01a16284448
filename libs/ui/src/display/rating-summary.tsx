import type { Rating } from '@belle-heure/contracts';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import { VisuallyHidden } from '../layout/visually-hidden';
import styles from './rating-summary.module.css';

export interface RatingSummaryProps {
  rating: Rating;
  /** What is rated, for a screen reader: `Note de l’établissement`. */
  label?: string;
  className?: string;
}

/** `4,8`. Rounded from whole hundredths, since 4.35 is stored as a little less. */
export function formatAverage(average: number): string {
  return (Math.round(Math.round(average * 100) / 10) / 10).toFixed(1).replace('.', ',');
}

export function RatingSummary({
  rating: { average, count },
  label = 'Note',
  className,
}: RatingSummaryProps): ReactElement {
  if (count === 0) {
    return <span className={classNames(styles.rating, className)}>Pas encore d’avis</span>;
  }
  return (
    <span className={classNames(styles.rating, className)}>
      <Star aria-hidden />
      <VisuallyHidden>{`${label}\u00a0: `}</VisuallyHidden>
      <strong>{formatAverage(average)}</strong>
      <VisuallyHidden> sur 5</VisuallyHidden>
      {` (${count}\u00a0avis)`}
    </span>
  );
}
