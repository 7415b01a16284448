import { MAX_SUGGESTIONS, MIN_SUGGESTION_LENGTH, type Place } from '@belle-heure/contracts';
import { Geocoder, type GeocodedAddress } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import {
  communesInAddress,
  communesNamed,
  communesStartingWith,
  labelOf,
  townResembling,
  type Commune,
} from '@belle-heure/communes';

export interface ResolvedPlace extends Place {
  /** Those of a commune and its namesakes; none for a point. */
  communes: Commune[];
}

const STREET_WORDS =
  /\b(rue|avenue|av|boulevard|bd|place|cours|quai|chemin|route|all[ée]e|impasse|passage)\b|^\d{1,4}\D+\p{L}{3}/iu;

function toPlace(commune: Commune): Place {
  return { kind: 'commune', label: labelOf(commune), position: commune.position };
}

function toStreetPlace({ label, position }: GeocodedAddress): Place {
  return { kind: 'address', label, position };
}

function resolved(communes: Commune[], text: string): ResolvedPlace | null {
  const [first, ...others] = communes;
  if (!first) return null;
  const shared = others.every(({ key }) => key === first.key) ? first.name : text;
  return { ...toPlace(first), ...(others.length > 0 && { label: shared }), communes };
}

@Injectable()
export class PlacesService {
  constructor(private readonly geocoder: Geocoder) {}

  /** Communes need no network. A street address falls back to its commune without the geocoder. */
  async resolve(text: string): Promise<ResolvedPlace | null> {
    const offline = resolved(communesNamed(text), text) ?? resolved(townResembling(text), text);
    if (offline) return offline;
    const [address] = await this.streets(text);
    return address ? { ...address, communes: [] } : resolved(communesInAddress(text), text);
  }

  async suggest(text: string): Promise<Place[]> {
    if (text.length < MIN_SUGGESTION_LENGTH) return [];
    const communes = communesStartingWith(text, MAX_SUGGESTIONS).map(toPlace);
    if (communes.length > 0 && !STREET_WORDS.test(text)) return communes;
    const found = [...(await this.streets(text)), ...communes];
    const lastResort = (): Commune[] => [...townResembling(text), ...communesInAddress(text)];
    return (found.length > 0 ? found : [...new Set(lastResort())].map(toPlace)).slice(
      0,
      MAX_SUGGESTIONS,
    );
  }

  private async streets(text: string): Promise<Place[]> {
    const matches = (await this.geocoder.search(text)) ?? [];
    return matches.filter(({ isStreet }) => isStreet).map(toStreetPlace);
  }
}
