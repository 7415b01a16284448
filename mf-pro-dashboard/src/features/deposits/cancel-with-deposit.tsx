import type { BookingDeposit } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { Alert, Checkbox, ConfirmDialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import styles from './deposits.module.css';

interface CancelWithDepositProps {
  deposit: BookingDeposit;
  clientName: string;
  onConfirm: (atClientRequest: boolean) => void;
  onClose: () => void;
}

export function CancelWithDeposit(props: CancelWithDepositProps): ReactElement {
  const { deposit, clientName, onConfirm, onClose } = props;
  const [asked, setAsked] = useState(false);
  const amount = formatEuros(deposit.amountCents);
  return (
    <ConfirmDialog
      title="Annuler et rembourser les arrhes&nbsp;?"
      confirmLabel="Annuler et rembourser"
      cancelLabel="Ne rien changer"
      onConfirm={() => onConfirm(asked)}
      onClose={onClose}
    >
      <div className={styles.stack}>
        <p>
          Les arrhes de {clientName}, soit {amount}, lui seront remboursées depuis votre compte
          Stripe. Ce remboursement est définitif.
        </p>
        {deposit.binding && deposit.outcome === 'held' && (
          <>
            <Checkbox
              label="C’est le client qui demande cette annulation"
              hint="S’il annule lui-même en ligne après votre délai, vous gardez les arrhes."
              checked={asked}
              onChange={({ target }) => setAsked(target.checked)}
            />
            <Alert tone={asked ? 'info' : 'warning'}>
              {asked
                ? 'Vous ne lui devrez rien de plus.'
                : `Vous lui devrez ${amount} de plus, à lui régler directement\u00a0: un professionnel qui annule rend le double des arrhes.`}
            </Alert>
          </>
        )}
      </div>
    </ConfirmDialog>
  );
}
