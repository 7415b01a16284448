import { PERK_LABELS, rewardText, TIER_TERMS, type LoyaltyCard } from '@belle-heure/contracts';
import { formatEuros, plural } from '@belle-heure/locale';
import { classNames } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { clientNameOf } from '../bookings/client-name';
import { tabAddress } from '../dashboard/tab-address';
import styles from './card-face.module.css';

interface CardFaceProps {
  card: LoyaltyCard;
  /** Shows its holder, as a link to their record. */
  named?: boolean;
}

export function CardFace({ card, named }: CardFaceProps): ReactElement {
  const { id, holder, points, visits, totalSpentCents, tier, perks, programme } = card;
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
        {named ? (
          <Link to={tabAddress('clients', { client: id })}>{clientNameOf(holder)}</Link>
        ) : (
          'Solde'
        )}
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
