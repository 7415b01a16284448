import type { Address, Position, Practice, PublicAddress } from '@belle-heure/contracts';
import { timeZoneOfPostcode } from '@belle-heure/locale';
import { communeOf } from '@belle-heure/communes';
import type { Establishment } from './establishment.entity';

/** About 2 km: wide enough to hold many homes. */
const COARSE_GRID_DEGREES = 0.02;

/** Whether the address given at sign-up is presumably the professional's home. */
export function worksFromHome({ workLocation, workplaceType }: Practice): boolean {
  if (workplaceType) return workplaceType === 'chez-moi' || workplaceType === 'aucun';
  return workLocation === 'a-domicile';
}

/** The address of someone who only works at clients' homes is their own home. */
function isPrivate({ privateAddress, types }: Establishment): boolean {
  return privateAddress || types.every((type) => type === 'domicile');
}

export function publicAddressOf(establishment: Establishment): PublicAddress {
  const { street, postcode, city } = establishment;
  return { street: isPrivate(establishment) ? null : street, postcode, city };
}

export function exactPositionOf({ latitude, longitude }: Establishment): Position | null {
  return latitude === null || longitude === null ? null : { latitude, longitude };
}

/** Markers and distances all use this point, so none of them gives a private one away. */
export function publicPositionOf(establishment: Establishment): Position | null {
  const exact = exactPositionOf(establishment);
  if (!exact || !isPrivate(establishment)) return exact;
  const coarse = (degrees: number): number =>
    Number((Math.round(degrees / COARSE_GRID_DEGREES) * COARSE_GRID_DEGREES).toFixed(2));
  return { latitude: coarse(exact.latitude), longitude: coarse(exact.longitude) };
}

/** A new address stands at the centre of its commune until the geocoder has placed it. */
export function columnsOfAddress(address: Address, now: Date): Partial<Establishment> {
  const commune = communeOf(address);
  return {
    ...address,
    timeZone: timeZoneOfPostcode(address.postcode),
    communeCodes: commune ? [commune.parentCode, commune.code].filter((code) => code !== null) : [],
    latitude: commune?.position?.latitude ?? null,
    longitude: commune?.position?.longitude ?? null,
    geocodeAt: now,
  };
}
