import { BONUS_POINTS, rewardText, type LoyaltyCard } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { useIdempotencyKey, useShell } from '@belle-heure/remote-kit';
import { Button, ConfirmDialog } from '@belle-heure/ui';
import { Gift } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { clientNameOf } from '../bookings/client-name';
import { useFileChange } from '../clients/use-file-change';
import styles from './loyalty.module.css';
import { TransactionsDialog } from './transactions-dialog';

export function CardActions({ card }: { card: LoyaltyCard }): ReactElement {
  const { id, holder, points, version, programme } = card;
  const { notify } = useShell();
  const [showsHistory, setShowsHistory] = useState(false);
  // The version that was on screen when the reward was asked for, which live updates must not move.
  const [redeeming, setRedeeming] = useState<number | null>(null);
  // The key changes only once a bonus succeeds: a press after a lost reply gives no second one.
  const [given, setGiven] = useState(0);
  const keyFor = useIdempotencyKey();
  const params = { id };
  const bonus = useFileChange((api, rank: number) =>
    api('POST /api/booking/pro/loyalty-cards/:id/bonus', {
      params,
      headers: keyFor(rank),
    }),
  );
  const redeem = useFileChange((api, expectedVersion: number) =>
    api('POST /api/booking/pro/loyalty-cards/:id/redeem', { params, body: { expectedVersion } }),
  );
  const failure = (title: string) => (error: Error) =>
    notify({ tone: 'error', message: `${title}. ${error.message}` });

  const giveBonus = (): void =>
    bonus.mutate(given, {
      onSuccess: () => {
        setGiven(given + 1);
        notify({ tone: 'success', message: 'Points ajoutés avec succès' });
      },
      onError: failure("Erreur lors de l'ajout des points"),
    });
  const giveReward = (expectedVersion: number): void =>
    redeem.mutate(expectedVersion, {
      onSuccess: () => notify({ tone: 'success', message: 'Récompense utilisée avec succès' }),
      onError: failure("Erreur lors de l'utilisation de la récompense"),
      onSettled: () => setRedeeming(null),
    });

  return (
    <div className={styles.actions}>
      {points >= programme.threshold && (
        <Button size="sm" icon={Gift} fullWidth onClick={() => setRedeeming(version)}>
          Utiliser la récompense
        </Button>
      )}
      {programme.enabled && (
        <Button variant="secondary" size="sm" loading={bonus.isPending} onClick={giveBonus}>
          Ajouter {BONUS_POINTS} points
        </Button>
      )}
      <Button variant="ghost" size="sm" onClick={() => setShowsHistory(true)}>
        Transactions
      </Button>
      {redeeming !== null && (
        <ConfirmDialog
          title="Utiliser la récompense&nbsp;?"
          confirmLabel="Confirmer"
          tone="primary"
          loading={redeem.isPending}
          onConfirm={() => giveReward(redeeming)}
          onClose={() => setRedeeming(null)}
        >
          {clientNameOf(holder)} échange {plural(programme.threshold, 'point')} contre{' '}
          {rewardText(programme.reward)}. Pensez à l’appliquer au moment de l’encaissement.
        </ConfirmDialog>
      )}
      {showsHistory && <TransactionsDialog card={card} onClose={() => setShowsHistory(false)} />}
    </div>
  );
}
