import type { Slot } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { ApiError, isOutage, useShell } from '@belle-heure/remote-kit';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { authAddress } from '../auth/auth-address';
import { BOOKINGS_KEY } from '../my-bookings/queries';
import { draftErrorsFrom, missingFrom, type Contact, type Draft, type DraftErrors } from './draft';
import { AVAILABILITY_KEY } from './queries';
import { addressOfSlot, keepNotes } from './unfinished-booking';
import { useContact } from './use-contact';
import { useCreateBooking } from './use-create-booking';

const BOOKING_FAILED = 'Erreur lors de la réservation. Veuillez réessayer.';

interface Refusal {
  fields?: DraftErrors;
  alert?: { tone: 'warning' | 'error'; text: string };
}

interface Confirmation extends Refusal {
  contactStatus: ReturnType<typeof useContact>['status'];
  contact: Contact;
  priceCents: number;
  busy: boolean;
  submit: () => void;
}

/** Books a slot, or sends a visitor to sign in first; and says why when it is refused. */
export function useConfirmation(
  serviceId: string,
  slot: Slot,
  draft: Draft,
  onSlotLost: () => void,
): Confirmation {
  const { navigate, notify } = useShell();
  const { search } = useLocation();
  const queryClient = useQueryClient();
  const { status: contactStatus, contact, remember } = useContact(draft);
  const booking = useCreateBooking();
  const [priceCents, setPriceCents] = useState(slot.priceCents);
  const [refusal, setRefusal] = useState<Refusal>({});
  const busy = contactStatus === 'loading' || booking.isPending || booking.isSuccess;

  function signInFirst(): void {
    const next = addressOfSlot(serviceId, slot.startsAt);
    keepNotes(serviceId, draft.notes);
    navigate(authAddress({ next }));
  }

  function succeed(): void {
    void remember();
    keepNotes(serviceId, '');
    queryClient.removeQueries({ queryKey: [BOOKINGS_KEY] });
    notify({ tone: 'success', message: 'Réservation effectuée avec succès !' });
    // Back must not return to an address that names the slot, and call it taken.
    navigate('/bookings', { replace: search !== '' });
  }

  function fail(error: Error): void {
    if (!(error instanceof ApiError) || isOutage(error)) {
      setRefusal({ alert: { tone: 'error', text: BOOKING_FAILED } });
      return;
    }
    void queryClient.invalidateQueries({ queryKey: [AVAILABILITY_KEY] });
    const fields = draftErrorsFrom(error.fieldErrors);
    const newPrice = error.problem.priceCents;
    if (error.code === 'slot_unavailable' || error.code === 'time_in_past') {
      onSlotLost();
    } else if (error.code === 'price_changed' && typeof newPrice === 'number') {
      setPriceCents(newPrice);
      const text = `Le prix de ce créneau est passé de ${formatEuros(priceCents)} à ${formatEuros(newPrice)}. Confirmez à nouveau pour réserver à ce prix.`;
      setRefusal({ alert: { tone: 'warning', text } });
    } else if (Object.values(fields).some(Boolean)) {
      setRefusal({ fields });
    } else {
      setRefusal({ alert: { tone: 'error', text: error.message } });
    }
  }

  function submit(): void {
    if (busy) return;
    if (contactStatus === 'anonymous') return signInFirst();
    const fields = missingFrom(contact);
    setRefusal({ fields });
    if (Object.keys(fields).length > 0) return;
    const request = {
      serviceIds: [serviceId],
      startsAt: slot.startsAt,
      notes: draft.notes,
      contact,
      expectedPriceCents: priceCents,
    };
    // Not `mutate`'s callbacks, which are dropped if the dialog is closed while it waits.
    booking.mutateAsync(request).then(succeed, fail);
  }

  return { ...refusal, contactStatus, contact, priceCents, busy, submit };
}
