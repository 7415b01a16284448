import type { Offer } from '@belle-heure/contracts';
import { formatDay, wallTimeIn } from '@belle-heure/locale';
import { MessagePage } from '@belle-heure/remote-kit';
import { ButtonLink } from '@belle-heure/ui';
import { CalendarX } from 'lucide-react';
import type { ReactElement } from 'react';
import { visitAddress } from '../booking/visit-address';

const TITLES: Partial<Record<Offer['state'], string>> = {
  declined: 'Vous avez laissé ce créneau',
  lapsed: 'Le délai est écoulé',
};

export function ClosedOffer({ offer }: { offer: Offer }): ReactElement {
  const [first, ...extras] = offer.services;
  const day = formatDay(wallTimeIn(offer.startsAt, offer.timeZone).date, 'long');
  const actions = (
    <>
      {first && (
        <ButtonLink to={visitAddress(first.id, { extraIds: extras.map(({ id }) => id) })}>
          Voir les disponibilités
        </ButtonLink>
      )}
      <ButtonLink to="/bookings" variant="secondary">
        Mes réservations
      </ButtonLink>
    </>
  );
  return (
    <MessagePage
      icon={CalendarX}
      title={TITLES[offer.state] ?? 'Ce créneau n’est plus disponible'}
      status={200}
      actions={actions}
    >
      {offer.stillWaiting
        ? `Vous gardez votre place sur la liste d’attente de ${offer.provider.name} pour le ${day}.`
        : `Votre demande auprès de ${offer.provider.name} pour le ${day} a pris fin.`}
    </MessagePage>
  );
}
