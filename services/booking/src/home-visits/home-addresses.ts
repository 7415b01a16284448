import { communeOf } from '@belle-heure/communes';
import type { Address, HomeVisit, HomeVisitInput, Position } from '@belle-heure/contracts';
import { ApiError, Geocoder } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import type { Salon } from '../agenda/salon';
import { isInZone, type Whereabouts } from './zone';

function refusal(code: string, message: string): ApiError {
  return new ApiError(422, code, message, { errors: { address: [message] } });
}

/** What an establishment takes for going to a client: nothing until it has saved its settings. */
export function travelOf({ homeVisits }: Salon): Pick<HomeVisit, 'travelMinutes' | 'feeCents'> {
  return { travelMinutes: homeVisits?.travelMinutes ?? 0, feeCents: homeVisits?.feeCents ?? 0 };
}

export function homeVisitOf(
  salon: Salon,
  { address, accessNotes = null }: HomeVisitInput,
  position: Position | null,
): HomeVisit {
  return { address, accessNotes, position, ...travelOf(salon) };
}

/** Places clients' addresses. It may wait on the geocoder, so never call it in a transaction. */
@Injectable()
export class HomeAddresses {
  constructor(private readonly geocoder: Geocoder) {}

  /** Null for a postcode and town that name no commune. */
  async locate(address: Address): Promise<Whereabouts | null> {
    const commune = communeOf(address);
    if (!commune) return null;
    const matches = await this.geocoder.search(
      `${address.street} ${address.postcode} ${address.city}`,
    );
    // The geocoder always offers something; a match in another commune is a wrong one.
    const match = matches?.find((found) => found.isStreet && found.communeCode === commune.code);
    return { commune, position: match?.position ?? null };
  }

  /** A refusal, unless a client may book the establishment to this address. */
  async requireServed(salon: Salon, address: Address): Promise<Whereabouts> {
    const found = await this.locate(address);
    if (!found) {
      const message = 'Cette adresse est introuvable. Vérifiez le code postal et la ville.';
      throw refusal('address_not_found', message);
    }
    const radiusKm = salon.homeVisits?.radiusKm;
    if (radiusKm === undefined || isInZone(salon, radiusKm, found)) return found;
    const zone = `${radiusKm}\u00a0km autour de ${salon.address.city}`;
    throw refusal('outside_zone', `Cette adresse est hors de la zone de déplacement (${zone}).`);
  }
}
