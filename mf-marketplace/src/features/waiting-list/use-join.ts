import type { NewWaitingRequest } from '@belle-heure/contracts';
import { ApiError, isOutage, useApi, useShell } from '@belle-heure/remote-kit';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { authAddress } from '../auth/auth-address';
import {
  draftErrorsFrom,
  missingFrom,
  type Contact,
  type Draft,
  type DraftErrors,
  type Home,
} from '../booking/draft';
import { AVAILABILITY_KEY } from '../booking/queries';
import { useContact } from '../booking/use-contact';
import type { Visit } from '../booking/visit';
import { WAITING_KEY } from './queries';
import { wishQuery, type Wish } from './waiting-address';

const JOINING_FAILED = 'Votre inscription n’a pas abouti. Veuillez réessayer.';

interface Refusal {
  fields: DraftErrors;
  alert?: string;
}

export interface Joining extends Refusal {
  status: ReturnType<typeof useContact>['status'];
  contact: Contact;
  busy: boolean;
  submit: () => void;
}

interface Intent {
  visit: Visit;
  wish: Wish;
  home: Home | undefined;
  draft: Draft;
  onClose: () => void;
}

/** Joins a waiting list, or sends a visitor to sign in first; and says why when it is refused. */
export function useJoin({ visit, wish, home, draft, onClose }: Intent): Joining {
  const api = useApi();
  const { navigate, notify } = useShell();
  const { pathname, search } = useLocation();
  const queryClient = useQueryClient();
  const { status, contact, remember } = useContact(draft);
  const [refusal, setRefusal] = useState<Refusal>({ fields: {} });
  const joining = useMutation({
    mutationFn: (body: NewWaitingRequest) => api('POST /api/booking/waiting-list', { body }),
  });
  const busy = status === 'loading' || joining.isPending || joining.isSuccess;

  function succeed(): void {
    void remember();
    queryClient.removeQueries({ queryKey: WAITING_KEY });
    notify({ tone: 'success', message: 'Vous êtes sur la liste d’attente.' });
    // Back must not return to an address that opens the request again.
    navigate('/bookings', { replace: true });
  }

  function fail(error: Error): void {
    if (!(error instanceof ApiError) || isOutage(error)) {
      setRefusal({ fields: {}, alert: JOINING_FAILED });
    } else if (error.code === 'slot_available') {
      void queryClient.invalidateQueries({ queryKey: [AVAILABILITY_KEY] });
      notify({ tone: 'success', message: error.message });
      onClose();
    } else {
      const fields = draftErrorsFrom(error.fieldErrors);
      setRefusal({
        fields,
        alert: Object.values(fields).some(Boolean) ? undefined : error.message,
      });
    }
  }

  function submit(): void {
    if (busy) return;
    if (status === 'anonymous') {
      navigate(authAddress({ next: pathname + wishQuery(new URLSearchParams(search), wish) }));
      return;
    }
    const fields = missingFrom(contact);
    setRefusal({ fields });
    if (Object.keys(fields).length > 0) return;
    const serviceIds = visit.services.map(({ id }) => id);
    const staffId = visit.staff?.id ?? wish.staffId;
    joining
      .mutateAsync({ ...wish, serviceIds, staffId, contact, homeVisit: home })
      .then(succeed, fail);
  }

  return { ...refusal, status, contact, busy, submit };
}
