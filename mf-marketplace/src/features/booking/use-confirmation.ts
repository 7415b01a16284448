import type { ClientBooking, Slot } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { ApiError, isOutage, useShell } from '@belle-heure/remote-kit';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { authAddress } from '../auth/auth-address';
import { paymentAddress } from '../deposits/payment-address';
import { useDepositTerms, type AskedDeposit } from '../deposits/use-deposit-terms';
import { BOOKINGS_KEY } from '../my-bookings/queries';
import {
  draftErrorsFrom,
  missingFrom,
  type Contact,
  type Draft,
  type DraftErrors,
  type Home,
} from './draft';
import { useKeepDraft } from './kept-draft';
import type { Priced } from './price';
import { AVAILABILITY_KEY } from './queries';
import { useContact } from './use-contact';
import { useCreateBooking } from './use-create-booking';
import type { Visit } from './visit';
import { readVisitChoice, visitAddress } from './visit-address';

const BOOKING_FAILED = 'Erreur lors de la réservation. Veuillez réessayer.';

const SLOT_LOST = ['slot_unavailable', 'time_in_past', 'staff_not_found', 'staff_not_eligible'];

interface Refusal {
  fields?: DraftErrors;
  alert?: { tone: 'warning' | 'error'; text: string };
}

interface Confirmation extends Refusal {
  contactStatus: ReturnType<typeof useContact>['status'];
  contact: Contact;
  price: Priced;
  deposit: AskedDeposit;
  busy: boolean;
  submit: () => void;
}

interface Intent {
  visit: Visit;
  slot: Slot;
  home: Home | undefined;
  draft: Draft;
  onSlotLost: () => void;
}

/** Books a slot, or sends a visitor to sign in first; and says why when it is refused. */
export function useConfirmation({ visit, slot, home, draft, onSlotLost }: Intent): Confirmation {
  const { navigate, notify } = useShell();
  const choice = readVisitChoice(useSearchParams()[0]);
  const keepDraft = useKeepDraft(visit.provider.id);
  const queryClient = useQueryClient();
  const { status: contactStatus, contact, remember } = useContact(draft);
  const booking = useCreateBooking();
  const [price, setPrice] = useState<Priced>(slot);
  const deposit = useDepositTerms(visit.provider.id, price.priceCents);
  const [refusal, setRefusal] = useState<Refusal>({});
  const busy = contactStatus === 'loading' || booking.isPending || booking.isSuccess;

  function signInFirst(): void {
    const [first, ...extras] = visit.services;
    const next = visitAddress(first.id, {
      extraIds: extras.map(({ id }) => id),
      staffId: visit.staff?.id,
      startsAt: slot.startsAt,
    });
    navigate(authAddress({ next }));
  }

  function succeed(made: ClientBooking): void {
    void remember();
    const payment = paymentAddress(made);
    keepDraft(null);
    queryClient.removeQueries({ queryKey: [BOOKINGS_KEY] });
    if (!payment) notify({ tone: 'success', message: 'Réservation effectuée avec succès !' });
    // Back must not return to an address that names the slot, and call it taken.
    navigate(payment ?? '/bookings', { replace: choice.startsAt !== undefined });
  }

  function fail(error: Error): void {
    if (!(error instanceof ApiError) || isOutage(error)) {
      setRefusal({ alert: { tone: 'error', text: BOOKING_FAILED } });
      return;
    }
    void queryClient.invalidateQueries({ queryKey: [AVAILABILITY_KEY] });
    const fields = draftErrorsFrom(error.fieldErrors);
    const newPrice = error.problem.priceCents;
    if (SLOT_LOST.includes(error.code)) {
      onSlotLost();
    } else if (error.code === 'price_changed' && typeof newPrice === 'number') {
      setPrice({ priceCents: newPrice, referencePriceCents: null });
      const text = `Le prix de ce créneau est passé de ${formatEuros(price.priceCents)} à ${formatEuros(newPrice)}. Confirmez à nouveau pour réserver à ce prix.`;
      setRefusal({ alert: { tone: 'warning', text } });
    } else if (error.code === 'deposit_changed') {
      deposit.learnFrom(error);
      setRefusal({ alert: { tone: 'warning', text: error.message } });
    } else if (Object.values(fields).some(Boolean)) {
      setRefusal({ fields });
    } else {
      setRefusal({ alert: { tone: 'error', text: error.message } });
    }
  }

  function submit(): void {
    if (busy) return;
    const anonymous = contactStatus === 'anonymous';
    const bookedFor = draft.forRelative
      ? { firstName: draft.relativeFirstName ?? '', lastName: draft.relativeLastName }
      : undefined;
    const fields = missingFrom({
      ...(!anonymous && contact),
      relativeFirstName: bookedFor?.firstName,
    });
    setRefusal({ fields });
    if (Object.keys(fields).length > 0) return;
    if (anonymous) return signInFirst();
    const request = {
      serviceIds: visit.services.map(({ id }) => id),
      staffId: visit.staff?.id,
      startsAt: slot.startsAt,
      notes: draft.notes,
      contact,
      bookedFor,
      homeVisit: home,
      expectedPriceCents: price.priceCents,
      expectedDeposit: deposit.terms,
    };
    // Not `mutate`'s callbacks, which are dropped if the dialog is closed while it waits.
    booking.mutateAsync(request).then(succeed, fail);
  }

  return { ...refusal, contactStatus, contact, price, deposit, busy, submit };
}
