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

/** Nothing until all of it is known, so that an outage never unticks a step. */
export function useFirstSteps(): FirstStep[] | undefined {
  const establishment = useOwnEstablishment().data;
  const travels = establishment?.types.includes('domicile') ?? false;
  const homeVisits = useHomeVisitSettings(travels).data;
  const services = usePublishedCount().data;
  const gallery = useGallery().data;
  const figures = useFigures().data;
  if (!establishment || !gallery || !figures || services === undefined) return undefined;
  if (travels && !homeVisits) return undefined;

  const house = tabAddress('establishment');
  const booked = figures.totalBookings > 0;
  const zone = { label: 'Définir votre zone de déplacement', to: house, done: !!homeVisits?.saved };
  return [
    { label: 'Publier un premier service', to: '/create-service', done: services > 0 },
    // The default hours may be the right ones: taking bookings on them says so.
    {
      label: 'Régler vos horaires',
      to: tabAddress('planning'),
      done: figures.planningSet || booked,
    },
    ...(travels ? [zone] : []),
    { label: 'Présenter votre établissement', to: house, done: establishment.bio !== null },
    { label: 'Ajouter une photo', to: tabAddress('photos'), done: gallery.total > 0 },
    { label: 'Noter un premier rendez-vous', to: tabAddress('agenda'), done: booked },
  ];
}
