import { DEFAULT_RADIUS_KM, type Position, type SearchFilters } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import type { ResolvedPlace } from '../places/places.service';

const KM_PER_DEGREE = 111.195;

/** A position, as SQL parameters. */
type Origin = Record<keyof Position, string>;

/** The SQL for a search's filters, over `catalogue.search_entry`. What users type is always a parameter. */
export class Matching {
  readonly parameters: unknown[] = [];
  /** The kilometres from the place, if it has a position. */
  readonly distance: string | null;
  /** How well an entry matches the text, if there is one. */
  readonly relevance: string | null;
  readonly condition: string;
  /** Whether a text, a place or an establishment leaves few of the country's services. */
  readonly isNarrow: boolean;
  /** Whether it asks for a text in one commune: few rows, which a single index finds. */
  readonly isLocal: boolean;

  constructor(filters: SearchFilters, place: ResolvedPlace | null, textQuery: string | undefined) {
    const { category, subTypes, minPrice, maxPrice, provider, radius } = filters;
    const text = textQuery === undefined ? null : `to_tsquery('french', ${this.bind(textQuery)})`;
    // As a subquery, the text is parsed once and not for each row.
    this.relevance = text && `ts_rank(document, (SELECT ${text}))`;
    const origin = place?.position && this.bindPosition(place.position);
    this.distance = origin ? distanceFrom(origin) : null;
    const conditions = [
      // A statement must name each of its parameters, whether or not it uses the distance.
      origin && `${origin.latitude} + ${origin.longitude} IS NOT NULL`,
      text && `document @@ ${text}`,
      place && this.within(place, radius),
      category && `category = ${this.bind(category)}`,
      subTypes && `sub_types && ${this.bind(subTypes.split(',').map(foldText))}::text[]`,
      minPrice !== undefined && `price_cents >= ${this.bind(minPrice)}::bigint`,
      maxPrice !== undefined && `price_cents <= ${this.bind(maxPrice)}::bigint`,
      provider && `provider_id = ${this.bind(provider)}`,
    ];
    this.condition = conditions.filter(Boolean).join(' AND ') || 'true';
    this.isNarrow = Boolean(text ?? place ?? provider);
    this.isLocal = Boolean(text && place?.communes.length) && radius === undefined;
  }

  private bind(value: unknown): string {
    return `$${this.parameters.push(value)}`;
  }

  private bindPosition({ latitude, longitude }: Position): Origin {
    return {
      latitude: `${this.bind(latitude)}::float8`,
      longitude: `${this.bind(longitude)}::float8`,
    };
  }

  /** A commune always matches by its code, which also serves those that have no coordinates. */
  private within({ communes, position }: ResolvedPlace, radius: number | undefined): string {
    const codes = communes.map(({ code }) => code);
    const km = radius ?? (codes.length > 0 ? undefined : DEFAULT_RADIUS_KM);
    const ways = codes.length > 0 ? [`commune_codes && ${this.bind(codes)}::text[]`] : [];
    if (position && km) {
      const [south, north] = [-km, km].map((way) => position.latitude + way / KM_PER_DEGREE);
      ways.push(
        `latitude BETWEEN ${this.bind(south)} AND ${this.bind(north)} AND ${this.distance} <= ${this.bind(km)}`,
      );
    }
    return `(${ways.join(' OR ')})`;
  }
}

/** The haversine formula. */
function distanceFrom({ latitude, longitude }: Origin): string {
  return `(2 * ${KM_PER_DEGREE} * asind(sqrt(CASE WHEN latitude IS NOT NULL THEN least(1,
    sind((latitude - ${latitude}) / 2) ^ 2 +
    cosd(latitude) * cosd(${latitude}) * sind((longitude - ${longitude}) / 2) ^ 2) END)))`;
}
