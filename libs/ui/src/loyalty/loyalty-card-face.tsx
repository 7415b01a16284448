import { PERK_LABELS, rewardText, TIER_TERMS, type LoyaltyCard } from '@belle-heure/contracts';
import { formatEuros, plural } from '@belle-heure/locale';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './loyalty-card-face.module.css';

export interface LoyaltyCardFaceProps {
  card: Omit<LoyaltyCard, 'holder'>;
  /** Across from the tier: whose card it is, or where it is valid. */
  title: ReactNode;
}

export function LoyaltyCardFace({ card, title }: LoyaltyCardFaceProps): ReactElement {
  const { points, visits, totalSpentCents, tier, perks, programme } = card;
  const { label, bonusPercent } = TIER_TERMS[tier];
  const missing = programme.threshold - points;
  const reward = rewardText(programme.reward);
  const facts = [
    plural(visits, 'visite'),
    totalSpentCents !== null && formatEuros(totalSpentCents),
    bonusPercent > 0 && `+${bonusPercent}\u00a0% de points`,
    ...perks.map((perk) => PERK_LABELS[perk]),
  ];
  return (
    <div className={classNames(styles.face, styles[tier])}>
      <p className={styles.top}>
        {title}
        <span className={styles.tier}>{label}</span>
      </p>
      <p className={styles.points}>
        {points < 0 ? `−${plural(-points, 'point')}` : plural(points, 'point')}
      </p>
      <progress
        aria-label="Progression vers la récompense"
        max={programme.threshold}
        value={Math.max(0, Math.min(points, programme.threshold))}
      />
      <p>
        {missing > 0
          ? `Encore ${plural(missing, 'point')} pour ${reward}`
          : `Récompense disponible\u00a0: ${reward}`}
      </p>
      <p className={styles.facts}>{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
