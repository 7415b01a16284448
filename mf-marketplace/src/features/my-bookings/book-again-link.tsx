import type { ClientBooking } from '@belle-heure/contracts';
import { ButtonLink } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useKeepDraft } from '../booking/kept-draft';
import { visitAddress } from '../booking/visit-address';

/** Leads to the same visit with only its time left to choose. */
export function BookAgainLink({ booking }: { booking: ClientBooking }): ReactElement | null {
  const { provider, lines, staff, bookedFor, homeVisit } = booking;
  const keepDraft = useKeepDraft(provider.id);
  const [serviceId, ...extraIds] = lines.map((line) => line.serviceId);
  if (!serviceId || provider.closed) return null;

  function prepareDraft(): void {
    keepDraft({
      notes: '',
      forRelative: bookedFor !== null,
      relativeFirstName: bookedFor?.firstName,
      relativeLastName: bookedFor?.lastName ?? '',
      ...(homeVisit && {
        home: { address: homeVisit.address, accessNotes: homeVisit.accessNotes },
      }),
    });
  }

  return (
    <ButtonLink
      to={visitAddress(serviceId, { extraIds, staffId: staff?.id })}
      variant="secondary"
      size="sm"
      onClick={prepareDraft}
    >
      Réserver à nouveau
    </ButtonLink>
  );
}
