import type { ClientBooking } from '@belle-heure/contracts';
import { formatDateTime, formatEuros } from '@belle-heure/locale';
import { ApiError, isOutage, useShell } from '@belle-heure/remote-kit';
import { Alert, Button, Dialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { slotsWith } from '../booking/queries';
import { SlotPicker } from '../booking/slot-picker';
import { StaffSelect } from '../booking/staff-select';
import { useCalendar } from '../booking/use-calendar';
import { moveEffect } from '../deposits/deposit-wording';
import type { BookingAccess } from './booking-access';
import styles from './move-dialog.module.css';
import { useBookingChange } from './queries';

interface MoveDialogProps {
  booking: ClientBooking;
  access: BookingAccess;
  onClose: () => void;
}

export default function MoveDialog({ booking, access, onClose }: MoveDialogProps): ReactElement {
  const { notify } = useShell();
  const [wantedId, setWantedId] = useState(booking.staff?.id);
  const calendar = useCalendar(slotsWith(wantedId, access.slots), booking.startsAt);
  const team = calendar.view?.staff ?? [];
  const staffId = team.find(({ id }) => id === wantedId)?.id;
  const move = useBookingChange(access.move);
  const [startsAt, setStartsAt] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const slot = calendar.view?.slots.find((offered) => offered.startsAt === startsAt);
  const effect = slot && moveEffect(booking, slot.startsAt);
  const when = (instant: string): string => formatDateTime(instant, booking.timeZone, 'long');

  function succeed(): void {
    notify({ tone: 'success', message: 'Votre rendez-vous est déplacé.' });
    onClose();
  }

  function fail(error: Error): void {
    if (isOutage(error)) return setRefusal('Le déplacement n’a pas abouti. Veuillez réessayer.');
    if (error instanceof ApiError && error.code === 'change_not_allowed') {
      notify({ tone: 'error', message: error.message });
      return onClose();
    }
    setRefusal(error.message);
    calendar.reload();
  }

  function confirm(): void {
    const sameStaff = staffId === undefined || staffId === booking.staff?.id;
    if (!slot || (slot.startsAt === booking.startsAt && sameStaff))
      return setRefusal('Veuillez choisir un nouvel horaire.');
    setRefusal(undefined);
    move.mutateAsync({ slot, staffId }).then(succeed, fail);
  }

  const footer = (
    <>
      <div className={styles.outcome}>
        {refusal && <Alert tone="warning">{refusal}</Alert>}
        <p role="status">
          {slot ? (
            <>
              Nouvel horaire&nbsp;: <strong>{when(slot.startsAt)}</strong>
              {slot.priceCents !== booking.totalCents &&
                `, pour ${formatEuros(slot.priceCents)} au lieu de ${formatEuros(booking.totalCents)}`}
            </>
          ) : (
            'Rien ne change avant votre confirmation.'
          )}
        </p>
        {effect && <p>{effect}</p>}
      </div>
      <Button loading={move.isPending} onClick={confirm}>
        Confirmer le déplacement
      </Button>
    </>
  );

  return (
    <Dialog title="Déplacer le rendez-vous" onClose={onClose} footer={footer}>
      <p className={styles.current}>Il est prévu le {when(booking.startsAt)}.</p>
      {booking.staff && team.length > 0 && (
        <div className={styles.staff}>
          <StaffSelect staff={team} staffId={staffId} onChange={setWantedId} />
        </div>
      )}
      <SlotPicker
        calendar={calendar}
        usualPriceCents={booking.totalCents}
        selected={slot?.startsAt}
        onSelect={(chosen) => {
          setStartsAt(chosen.startsAt);
          setRefusal(undefined);
        }}
        notice={null}
      />
    </Dialog>
  );
}
