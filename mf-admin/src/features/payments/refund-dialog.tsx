import { MAX_REASON_LENGTH, type AdminPayment } from '@belle-heure/contracts';
import { formatEuros, formatEurosForInput, parseEuros } from '@belle-heure/locale';
import { ApiError, useApi, useIdempotencyKey, useShell } from '@belle-heure/remote-kit';
import { FormDialog, TextArea, TextField } from '@belle-heure/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { nameOf } from './billed-provider';

interface RefundDialogProps {
  /** As it was when the dialog opened: the server refuses if more has been refunded since. */
  payment: AdminPayment;
  onClose: () => void;
}

export function RefundDialog({ payment, onClose }: RefundDialogProps): ReactElement {
  const { id, kind, provider, refundableCents, refundedCents } = payment;
  const api = useApi();
  const { notify } = useShell();
  const client = useQueryClient();
  const keyFor = useIdempotencyKey();
  const [amount, setAmount] = useState(formatEurosForInput(refundableCents));
  const [reason, setReason] = useState('');
  const { mutate, isPending, error } = useMutation({
    mutationFn: (amountCents: number) => {
      const body = { amountCents, reason, expectedRefundedCents: refundedCents };
      const request = { params: { id }, body, headers: keyFor(body) };
      return api('POST /api/billing/admin/payments/:id/refunds', request);
    },
    onSuccess: (_, amountCents) => {
      notify({
        tone: 'success',
        message: `Remboursement de ${formatEuros(amountCents)} effectué.`,
      });
      onClose();
    },
    // Even after a failure, the refund may be under way.
    onSettled: () => void client.invalidateQueries(),
  });
  const errors = error instanceof ApiError ? error.fieldErrors : {};

  return (
    <FormDialog
      title="Rembourser ce paiement"
      submitLabel="Rembourser"
      submitVariant="danger"
      busy={isPending}
      error={(errors.amountCents ?? errors.reason) ? null : error}
      onSubmit={() => mutate(parseEuros(amount) ?? 0)}
      onClose={onClose}
    >
      <p>
        Stripe rend la somme à {nameOf(provider)}, sur la carte utilisée. C’est définitif.{' '}
        {kind === 'placement'
          ? 'Une mise en avant remboursée en totalité prend fin aussitôt.'
          : 'L’abonnement, lui, continue.'}
      </p>
      <TextField
        label="Montant"
        inputMode="decimal"
        autoComplete="off"
        suffix="€"
        hint={`Au plus ${formatEuros(refundableCents)}.`}
        error={errors.amountCents?.[0]}
        value={amount}
        onChange={({ target }) => setAmount(target.value)}
      />
      <TextArea
        label="Motif"
        rows={3}
        hint="Conservé dans le journal."
        maxLength={MAX_REASON_LENGTH}
        error={errors.reason?.[0]}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  );
}
