/** How many services one request for free times may name: for one day, and for the coming days. */
export const MAX_SERVICES_FOR_A_DAY = 300;
export const MAX_SERVICES_FOR_COMING_DAYS = 100;

/** How far past today the next free times are looked for. */
export const FREE_TIMES_DAYS_AHEAD = 30;
export const FREE_TIMES_PER_SERVICE = 4;

export const AVAILABILITY_UNCHECKED = 'Les disponibilités n’ont pas pu être vérifiées.';

export function maxServicesFor({ date }: { date?: string }): number {
  return date ? MAX_SERVICES_FOR_A_DAY : MAX_SERVICES_FOR_COMING_DAYS;
}
