import type { LoyaltyCard } from '@belle-heure/contracts';
import { Dialog, LoyaltyLedger } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { clientNameOf } from '../bookings/client-name';
import { useDayOf } from '../clients/use-day-of';
import { useStatement } from './queries';

export function TransactionsDialog(props: {
  card: LoyaltyCard;
  onClose: () => void;
}): ReactElement {
  const { card, onClose } = props;
  return (
    <Dialog title={`Carte de ${clientNameOf(card.holder)}`} onClose={onClose}>
      <LoyaltyLedger query={useStatement(card.id)} dayOf={useDayOf()} />
    </Dialog>
  );
}
