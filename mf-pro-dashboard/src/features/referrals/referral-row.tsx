import type { Referral } from '@belle-heure/contracts';
import { Avatar, Badge, Card, type BadgeTone } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useDayOf } from '../clients/use-day-of';
import styles from './referrals.module.css';

function progressOf(referral: Referral): [BadgeTone, label: string, note: string] {
  if (referral.rewardGiven) return ['success', 'Récompense reçue', 'Un mois vous a été offert.'];
  if (referral.rewardEarned) {
    const note = 'Votre mois est acquis. Il s’applique dès que votre abonnement le permet.';
    return ['accent', 'Récompense en attente', note];
  }
  if (referral.status === 'completed') {
    return ['accent', 'Récompense en attente', 'Votre mois suivra son premier paiement.'];
  }
  return referral.status === 'pending'
    ? ['warning', 'En attente', 'Son inscription n’est pas terminée.']
    : ['neutral', 'Expiré', 'Aucun paiement n’a été fait à temps.'];
}

export function ReferralRow({ referral }: { referral: Referral }): ReactElement {
  const { establishmentName, fullName, username, avatarId } = referral.referred;
  const dayOf = useDayOf();
  const name = establishmentName ?? 'Nouvel établissement';
  const [tone, label, note] = progressOf(referral);
  const since = `Parrainé le ${dayOf(referral.createdAt)}`;
  return (
    <Card as="li" className={styles.row}>
      <Avatar name={name} avatarId={avatarId} />
      <div>
        <strong>{name}</strong>
        <p className={styles.note}>{[fullName ?? username, since].filter(Boolean).join(' · ')}</p>
      </div>
      <div className={styles.progress}>
        <Badge tone={tone}>{label}</Badge>
        <p className={styles.note}>{note}</p>
      </div>
    </Card>
  );
}
