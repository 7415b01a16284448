import { BOOKING_STATUS_LABELS, type AgendaDays, type ProBooking } from '@belle-heure/contracts';
import { formatAddress, formatDateTime, formatDuration, formatEuros } from '@belle-heure/locale';
import { useApi, useShell } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';
import { servicesOf, visitorOf } from '../entry-text';
import { lengthOf } from '../geometry/wall-minutes';
import { useBookableServices } from '../queries';
import { BookingFields } from './booking-fields';
import { bookingErrors, bookingFields, valuesOf, type Offer } from './booking-values';
import { ChangedMeanwhile } from './changed-meanwhile';
import { DeskForm } from './desk-form';
import { differences } from './timing-values';
import { useEdit } from './use-edit';

interface EditBookingDialogProps {
  booking: ProBooking;
  staff: AgendaDays['staff'];
  onClose: () => void;
}

function summaryOf(booking: ProBooking): string {
  return [
    formatDateTime(booking.startsAt, booking.timeZone),
    formatDuration(lengthOf(booking)),
    booking.staff && `avec ${booking.staff.name}`,
    servicesOf(booking),
    formatEuros(booking.totalCents),
    BOOKING_STATUS_LABELS[booking.status],
    booking.homeVisit && formatAddress(booking.homeVisit.address),
    booking.homeVisit?.accessNotes,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function EditBookingDialog({
  booking,
  staff,
  onClose,
}: EditBookingDialogProps): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const current = valuesOf(booking);
  const { form, write, changed, refused, expectedVersion } = useEdit(current, booking.version);
  // Its own services come as they were booked, even those since withdrawn.
  const offers = new Map<string, Offer>(useBookableServices().data?.map((one) => [one.id, one]));
  for (const { serviceId: id, ...line } of booking.lines)
    offers.set(id, { ...offers.get(id), ...line, id });

  function submit(): void {
    const next = bookingFields(form.values, booking.timeZone);
    const changes = differences(bookingFields(current, booking.timeZone), next);
    if (Object.keys(changes).length === 0) return onClose();
    // Other services would bring the catalogue's figures, in place of those on screen.
    const { durationMinutes, priceCents } = next;
    const body = {
      ...changes,
      ...(changes.serviceIds && { durationMinutes, priceCents }),
      expectedVersion,
    };
    write.start({
      send: ({ override }) =>
        api('PATCH /api/booking/pro/bookings/:id', {
          params: { id: booking.id },
          body: { ...body, override },
        }),
      onSaved() {
        notify({ tone: 'success', message: 'Rendez-vous modifié' });
        onClose();
      },
    });
  }

  return (
    <DeskForm
      title={`Modifier\u00a0: ${visitorOf(booking)}`}
      submitLabel="Enregistrer"
      write={write}
      errors={bookingErrors(form.values)}
      onSubmit={submit}
      onClose={onClose}
    >
      {(errors) => (
        <>
          {changed && (
            <ChangedMeanwhile refused={refused}>
              <p>{summaryOf(booking)}</p>
              {booking.teamNotes && <p>Note interne&nbsp;: {booking.teamNotes}</p>}
            </ChangedMeanwhile>
          )}
          <BookingFields {...form} errors={errors} offers={[...offers.values()]} staff={staff} />
        </>
      )}
    </DeskForm>
  );
}
