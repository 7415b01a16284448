import type { PublicAgenda } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import styles from './confirmation-dialog.module.css';
import { useAgenda } from './queries';

function describe(
  { instantConfirmation, changeCutoffHours }: PublicAgenda['policy'],
  withDeposit: boolean,
): string {
  const confirmation = instantConfirmation
    ? 'Confirmation immédiate.'
    : 'L’établissement confirmera votre demande.';
  if (withDeposit) return `${confirmation} Le paiement se fait par carte, sur la page de Stripe.`;
  if (changeCutoffHours !== null) {
    const limit =
      changeCutoffHours === 0 ? 'l’heure du' : `${plural(changeCutoffHours, 'heure')} avant le`;
    return `${confirmation} Modification et annulation en ligne jusqu’à ${limit} rendez-vous.`;
  }
  return `${confirmation} ${instantConfirmation ? 'Pour déplacer ou annuler, appelez l’établissement.' : 'D’ici là, vous pouvez la déplacer ou l’annuler en ligne.'}`;
}

interface BookingTermsProps {
  providerId: string;
  anonymous?: boolean;
  withDeposit?: boolean;
}

export function BookingTerms({
  providerId,
  anonymous,
  withDeposit = false,
}: BookingTermsProps): ReactElement {
  const { data: agenda } = useAgenda(providerId);
  const payment =
    anonymous && agenda?.asksDeposits
      ? 'Des arrhes peuvent vous être demandées à l’étape suivante.'
      : 'Paiement sur place.';
  return (
    <p className={styles.terms}>
      {!withDeposit && payment} {agenda && describe(agenda.policy, withDeposit)}
    </p>
  );
}
