import { communeOf, gazetteer, type Commune } from '@belle-heure/communes';
import type { Position } from '@belle-heure/contracts';
import type { Salon } from '../agenda/salon';

const EARTH_RADIUS_KM = 6371;

/** Where a client lives, as closely as it could be told. */
export interface Whereabouts {
  commune: Commune;
  /** Null unless the geocoder found the street. */
  position: Position | null;
}

export function distanceKm(a: Position, b: Position): number {
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const chord =
    haversine(b.latitude - a.latitude) +
    Math.cos(radians(a.latitude)) *
      Math.cos(radians(b.latitude)) *
      haversine(b.longitude - a.longitude);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(chord)));
}

/** Most villages have no known position, and borrow that of the town whose postcode they share. */
function centreOf(commune: Commune): Position | null {
  const neighbours = commune.postcodes.flatMap((code) => gazetteer().byPostcode.get(code) ?? []);
  return [commune, ...neighbours].find(({ position }) => position)?.position ?? null;
}

/**
 * Whether a client lives within `radiusKm` of an establishment. It reads only what the public page
 * shows, so no series of answers tells more than that page does.
 */
export function isInZone(
  { address, position }: Pick<Salon, 'address' | 'position'>,
  radiusKm: number,
  client: Whereabouts,
): boolean {
  const home = communeOf(address);
  // A commune's centre may be far from a client who lives next door.
  if (home?.code === client.commune.code && !(position && client.position)) return true;
  const from = position ?? (home && centreOf(home));
  const to = client.position ?? centreOf(client.commune);
  if (from && to) return distanceKm(from, to) <= radiusKm;
  return home?.department === client.commune.department;
}
