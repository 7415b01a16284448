import { useOwnEstablishment } from '../dashboard/queries';
import { tabAddress } from '../dashboard/tab-address';
import { useHomeVisitSettings } from '../establishment/queries';
import { useGallery } from '../photos/queries';
import { usePublishedCount } from '../services/queries';
import { useFigures } from './queries';

export interface FirstStep {
  label: string;
  to: string;
  done: boolean;
}

/** A step whose state is not known is left out, so that a lag or an outage never unticks it. */
export function useFirstSteps(): FirstStep[] {
  const establishment = useOwnEstablishment().data;
  const travels = establishment?.types.includes('domicile') ?? false;
  const homeVisits = useHomeVisitSettings(travels).data;
  const services = usePublishedCount().data;
  const gallery = useGallery().data;
  const figures = useFigures().data;

  const house = tabAddress('establishment');
  const booked = figures && figures.totalBookings > 0;
  const steps = [
    {
      label: 'Publier un premier service',
      to: '/create-service',
      done: services === undefined ? undefined : services > 0,
    },
    // The default hours may be the right ones: taking bookings on them says so.
    {
      label: 'Régler vos horaires',
      to: tabAddress('planning'),
      done: figures?.planningSet || booked,
    },
    {
      label: 'Définir votre zone de déplacement',
      to: house,
      done: travels && homeVisits ? !!homeVisits.saved : undefined,
    },
    {
      label: 'Présenter votre établissement',
      to: house,
      done: establishment && establishment.bio !== null,
    },
    { label: 'Ajouter une photo', to: tabAddress('photos'), done: gallery && gallery.total > 0 },
    { label: 'Noter un premier rendez-vous', to: tabAddress('agenda'), done: booked },
  ];
  return steps.filter((step): step is FirstStep => step.done !== undefined);
}
