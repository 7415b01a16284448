// The public half of a client's choice travels in the page's address. The private half is the draft.
import { isId, MAX_SERVICES_PER_VISIT, PLAUSIBLE_YEAR } from '@belle-heure/contracts';

export interface VisitChoice {
  /** The services that follow the page's own. */
  extraIds: string[];
  staffId?: string;
  /** Set to come back from signing in straight to the confirmation. */
  startsAt?: string;
}

/** `others` holds the page's own parameters, such as its tab, which a change of visit leaves alone. */
export function visitQuery(choice: VisitChoice, others?: URLSearchParams): string {
  const query = new URLSearchParams(others);
  const parts = { with: choice.extraIds.join(), staff: choice.staffId, slot: choice.startsAt };
  for (const [name, value] of Object.entries(parts)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  const search = query.toString();
  return search && `?${search}`;
}

export function visitAddress(serviceId: string, choice: VisitChoice): string {
  return `/services/${serviceId}${visitQuery(choice)}`;
}

export function readVisitChoice(query: URLSearchParams): VisitChoice {
  const instant = new Date(query.get('slot') ?? '').toJSON() ?? '';
  const extraIds = (query.get('with') ?? '').split(',').filter(isId);
  return {
    extraIds: extraIds.slice(0, MAX_SERVICES_PER_VISIT - 1),
    staffId: query.getAll('staff').find(isId),
    startsAt: PLAUSIBLE_YEAR.test(instant) ? instant : undefined,
  };
}

export function namesSlot(address: string): boolean {
  return /[?&]slot=/.test(address);
}
