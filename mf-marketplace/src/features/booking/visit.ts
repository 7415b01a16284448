import type { HomeVisitTerms, PublicEstablishment, PublicService } from '@belle-heure/contracts';

export interface StaffName {
  id: string;
  name: string;
}

/** The page's own service comes first. */
export type VisitServices = [PublicService, ...PublicService[]];

/** What is being booked, whatever its time. */
export interface Visit {
  provider: PublicEstablishment;
  services: VisitServices;
  /** Undefined for no preference. */
  staff: StaffName | undefined;
  homeVisit: HomeVisitTerms | null;
}

export function totalOf(services: PublicService[], of: 'priceCents' | 'durationMinutes'): number {
  return services.reduce((sum, service) => sum + service[of], 0);
}

/** One person carries out a whole visit. */
export function performersOf(services: PublicService[], team: StaffName[]): StaffName[] {
  return team.filter(({ id }) => services.every(({ staffIds }) => staffIds?.includes(id) ?? true));
}

export function usualPriceOf({ services, homeVisit }: Visit): number {
  return totalOf(services, 'priceCents') + (homeVisit?.feeCents ?? 0);
}
