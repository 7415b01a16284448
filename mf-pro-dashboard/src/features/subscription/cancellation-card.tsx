import { COMMITMENT_MONTHS, type Subscription } from '@belle-heure/contracts';
import { formatDate } from '@belle-heure/locale';
import { Button, ConfirmDialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { useCancellation } from './queries';
import { SubscriptionCard } from './subscription-card';
import styles from './subscription.module.css';

function termsOf({ periodStart, earliestEndAt, commitmentEndsAt }: Subscription): string {
  const end = formatDate(earliestEndAt);
  return Date.parse(periodStart) < Date.parse(commitmentEndsAt)
    ? `Votre abonnement comporte un engagement de ${COMMITMENT_MONTHS} mois\u00a0: une résiliation ne prend effet qu’à la fin de la période qui l’achève, le ${end}.`
    : `Une résiliation prend effet à la fin de la période en cours, le ${end}.`;
}

export function CancellationCard({ subscription }: { subscription: Subscription }): ReactElement {
  const { cancelAt, nextPaymentAt, earliestEndAt } = subscription;
  const [asking, setAsking] = useState(false);
  const cancel = useCancellation('cancel');
  const keep = useCancellation('keep');
  const paymentsRemain = !!nextPaymentAt && Date.parse(nextPaymentAt) < Date.parse(earliestEndAt);

  return (
    <SubscriptionCard title="Résiliation">
      <p className={styles.muted}>
        {cancelAt
          ? `Votre abonnement prendra fin le ${formatDate(cancelAt)}. Vous pouvez changer d’avis d’ici là.`
          : termsOf(subscription)}
      </p>
      {/* One button for both, so that the focus has somewhere to return to. */}
      <Button
        variant="secondary"
        loading={keep.isPending}
        onClick={() => (cancelAt ? keep.mutate() : setAsking(true))}
      >
        {cancelAt ? 'Garder mon abonnement' : 'Résilier mon abonnement'}
      </Button>
      {asking && (
        <ConfirmDialog
          title="Résilier mon abonnement"
          confirmLabel="Confirmer la résiliation"
          cancelLabel="Retour"
          loading={cancel.isPending}
          onConfirm={() => cancel.mutate(undefined, { onSettled: () => setAsking(false) })}
          onClose={() => setAsking(false)}
        >
          <div className={styles.stack}>
            <p>
              {termsOf(subscription)}{' '}
              {paymentsRemain
                ? 'D’ici là, les paiements prévus restent dus.'
                : 'Il ne sera pas renouvelé.'}
            </p>
            <p className={styles.muted}>
              Après cette date, votre établissement ne sera plus visible et ne recevra plus de
              réservations en ligne. Vous garderez votre agenda et vos clients.
            </p>
          </div>
        </ConfirmDialog>
      )}
    </SubscriptionCard>
  );
}
