import { useApi } from '@belle-heure/remote-kit';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { ServiceDetail } from '../service/queries';
import { readWish } from '../waiting-list/waiting-address';
import { slotsWith, useMenu } from './queries';
import { useCalendar, type Calendar } from './use-calendar';
import type { Visit, VisitServices } from './visit';
import { readVisitChoice, visitQuery, type VisitChoice } from './visit-address';

interface ChosenVisit {
  visit: Visit;
  calendar: Calendar;
  choice: VisitChoice;
  choose: (changes: Partial<VisitChoice>) => void;
  /** What an old link asked for and can no longer have. */
  caveat: string | undefined;
}

/** The visit that the page's address describes, and its free times. */
export function useVisit(service: ServiceDetail): ChosenVisit {
  const api = useApi();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const choice = readVisitChoice(query);
  const { extraIds, staffId, startsAt } = choice;
  const menu = useMenu(service.provider.slug, extraIds.length > 0);
  const extras = extraIds.flatMap(
    (id) => menu.data?.find((one) => one.id === id && one.atHome === service.atHome) ?? [],
  );
  const services: VisitServices = [service, ...extras];
  const serviceIds = services.map(({ id }) => id).join();
  const settled = extraIds.length === 0 || !menu.isPending;

  const source = slotsWith(staffId, {
    key: serviceIds,
    load: (window, signal) =>
      api('GET /api/booking/availability', { query: { serviceIds, ...window }, signal }),
  });
  const calendar = useCalendar(source, startsAt ?? null, settled, { date: readWish(query)?.date });
  const { view } = calendar;
  const staff = view?.staff.find(({ id }) => id === staffId);

  let caveat: string | undefined;
  if (settled && extras.length < extraIds.length) {
    caveat = menu.isError
      ? 'Les prestations ajoutées n’ont pas pu être chargées. Ajoutez-les de nouveau.'
      : 'Une prestation ajoutée n’est plus proposée\u00a0: elle est retirée de ce rendez-vous.';
  } else if (staffId && view?.days && !staff) {
    caveat =
      'La personne choisie n’assure pas ce rendez-vous. Voici les créneaux de toute l’équipe.';
  }

  const kept = { extraIds: settled ? extras.map(({ id }) => id) : extraIds, staffId };
  return {
    visit: { provider: service.provider, services, staff, homeVisit: view?.homeVisit ?? null },
    calendar,
    choice,
    choose: (changes) =>
      void navigate({ search: visitQuery({ ...kept, ...changes }, query) }, { replace: true }),
    caveat,
  };
}
