import { BOOKING_STATUS_LABELS, type BookingStatus, type ProBooking } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import { ApiError, useShell } from '@belle-heure/remote-kit';
import { ConfirmDialog } from '@belle-heure/ui';
import { useState, type ReactNode } from 'react';
import { CancelWithDeposit } from '../deposits/cancel-with-deposit';
import { clientNameOf } from './client-name';
import { useSetStatus, type StatusChange } from './queries';

const FAILURE = 'Erreur lors de la mise à jour du statut';
const AFTER_THE_VISIT: BookingStatus[] = ['completed', 'no_show'];

interface Question {
  title: string;
  text: string;
  confirmLabel: string;
  change: StatusChange;
}

interface StatusChanger {
  setStatus: (status: BookingStatus) => void;
  /** The status that is on its way to the server. */
  saving: BookingStatus | null;
  /** To render: the confirmation that a change is waiting for, if any. */
  question: ReactNode;
}

function wordsFor(conflict: ApiError | null): string {
  if (!conflict) return FAILURE;
  // That is a rule, and nothing has gone wrong.
  if (conflict.code === 'deposit_before_visit') return conflict.message;
  return `${FAILURE}. ${conflict.message}`;
}

/** Asks first when the visit cannot be over yet, its time is taken, or a deposit would go back. */
export function useStatusChange(
  booking: ProBooking,
  now: string,
  onFailure?: (message: string) => void,
): StatusChanger {
  const { notify } = useShell();
  const mutation = useSetStatus(booking.id);
  const [asked, setAsked] = useState<Question | null>(null);
  const [refunding, setRefunding] = useState<StatusChange | null>(null);
  const { deposit } = booking;

  function failed(change: StatusChange, error: unknown): void {
    const conflict = error instanceof ApiError && error.status === 409 ? error : null;
    if (conflict?.code !== 'agenda_conflict') {
      const message = wordsFor(conflict);
      if (onFailure) onFailure(message);
      else notify({ tone: 'error', message });
      return;
    }
    setAsked({
      title: 'Ce créneau n’est plus libre',
      text: `${conflict.message} Le chevauchement sera noté dans l’historique.`,
      confirmLabel: 'Rétablir quand même',
      change: { ...change, override: true },
    });
  }

  function save(change: StatusChange): void {
    setAsked(null);
    setRefunding(null);
    mutation
      .mutateAsync(change)
      .then(() => notify({ tone: 'success', message: 'Statut de la réservation mis à jour' }))
      .catch((error: unknown) => failed(change, error));
  }

  function setStatus(status: BookingStatus): void {
    if (mutation.isPending) return;
    const { client, startsAt, timeZone, version } = booking;
    const change = { status, expectedVersion: version };
    const inHand = deposit && ['held', 'kept', 'deducted'].includes(deposit.outcome);
    if (status === 'cancelled' && inHand) return setRefunding(change);
    const early = AFTER_THE_VISIT.includes(status) && Date.parse(startsAt) > Date.parse(now);
    // With a deposit there is nothing to ask: the server refuses, and says why.
    if (!early || deposit?.outcome === 'held') return save(change);
    setAsked({
      title: 'Ce rendez-vous n’a pas commencé',
      text: `Le rendez-vous de ${clientNameOf(client)} est prévu ${formatDateTime(startsAt, timeZone, 'long')}. Voulez-vous vraiment changer son statut dès maintenant\u00a0?`,
      confirmLabel: `Marquer «\u00a0${BOOKING_STATUS_LABELS[status]}\u00a0»`,
      change,
    });
  }

  const question = asked && (
    <ConfirmDialog
      title={asked.title}
      tone="primary"
      cancelLabel="Ne rien changer"
      confirmLabel={asked.confirmLabel}
      onConfirm={() => save(asked.change)}
      onClose={() => setAsked(null)}
    >
      <p>{asked.text}</p>
    </ConfirmDialog>
  );
  const refund = refunding && deposit && (
    <CancelWithDeposit
      deposit={deposit}
      clientName={clientNameOf(booking.client)}
      onConfirm={(atClientRequest) => save({ ...refunding, atClientRequest })}
      onClose={() => setRefunding(null)}
    />
  );
  const saving = mutation.isPending ? mutation.variables.status : null;
  return { setStatus, saving, question: question ?? refund };
}
