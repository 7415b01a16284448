import type { Visit } from '../booking/visit';

export function describeZone({ provider, homeVisit }: Visit): string {
  const { postcode, city } = provider.address;
  const town = `${city} (${postcode})`;
  return homeVisit?.radiusKm
    ? `jusqu’à ${homeVisit.radiusKm}\u00a0km autour de ${town}`
    : `depuis ${town}`;
}
