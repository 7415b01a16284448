import type { PublicAgenda } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import styles from './confirmation-dialog.module.css';
import { useAgenda } from './queries';

function describe({ instantConfirmation, changeCutoffHours }: PublicAgenda['policy']): string {
  const confirmation = instantConfirmation
    ? 'Confirmation immédiate.'
    : 'L’établissement confirmera votre demande.';
  if (changeCutoffHours !== null) {
    const limit =
      changeCutoffHours === 0 ? 'l’heure du' : `${plural(changeCutoffHours, 'heure')} avant le`;
    return `${confirmation} Modification et annulation en ligne jusqu’à ${limit} rendez-vous.`;
  }
  return `${confirmation} ${instantConfirmation ? 'Pour déplacer ou annuler, appelez l’établissement.' : 'D’ici là, vous pouvez la déplacer ou l’annuler en ligne.'}`;
}

export function BookingTerms({ providerId }: { providerId: string }): ReactElement {
  const { data: agenda } = useAgenda(providerId);
  return <p className={styles.terms}>Paiement sur place. {agenda && describe(agenda.policy)}</p>;
}
