import {
  CATEGORIES,
  PLACEMENT_CAPS,
  type CategorySlug,
  type PlacementObstacle,
  type PlacementScope,
} from '@belle-heure/contracts';
import { DEFAULT_TIME_ZONE } from '@belle-heure/locale';
import { MoreThan, type EntityManager } from 'typeorm';
import { EstablishmentReplica } from '../replicas/replica.entities';
import { placesFor, type Places } from './place-rules';
import { PlacementOrder } from './placement-order.entity';
import { publishedCategories } from './published-services';

type ListKey = Pick<PlacementOrder, 'scope' | 'target'>;

export interface List {
  scope: PlacementScope;
  /** Null when the establishment has no known city, or no category. */
  target: string | null;
  category: CategorySlug | null;
  listName: string;
  /** Why the establishment would not be shown in it. */
  misfit: PlacementObstacle | null;
}

export async function timeZoneOf(manager: EntityManager, id: string): Promise<string> {
  const replica = await manager.findOneBy(EstablishmentReplica, { id });
  return replica?.state?.timeZone ?? DEFAULT_TIME_ZONE;
}

/** Its city's, one for each category that it has a published service in, and the home page. */
export async function listsOf(manager: EntityManager, providerId: string): Promise<List[]> {
  const establishment = (await manager.findOneBy(EstablishmentReplica, { id: providerId }))?.state;
  const published = await publishedCategories(manager, providerId);
  const categories = published.filter((category) => category !== null);
  const empty = published.length === 0 ? 'no_service' : null;
  const misfit = establishment?.listed ? empty : 'unlisted';
  const commune = establishment?.communeCode ?? null;
  return [
    {
      scope: 'city',
      target: commune,
      category: null,
      listName: establishment?.address.city ?? '',
      misfit: misfit ?? (commune ? null : 'no_city'),
    },
    ...(categories.length > 0 ? categories : [null]).map((category): List => ({
      scope: 'category',
      target: category,
      category,
      listName: category ? CATEGORIES[category].title : '',
      misfit: misfit ?? (category ? null : 'no_category'),
    })),
    { scope: 'home', target: '', category: null, listName: 'Page d’accueil', misfit },
  ];
}

/** Until the transaction ends. Whatever takes a place does this first. */
export async function lockList(manager: EntityManager, { scope, target }: ListKey): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [
    `placements ${scope} ${target}`,
  ]);
}

export async function placesIn(
  manager: EntityManager,
  { scope, target, providerId }: ListKey & { providerId: string },
  now: Date,
): Promise<Places> {
  const claims = await manager.findBy(PlacementOrder, { scope, target, endsAt: MoreThan(now) });
  return placesFor(providerId, claims, PLACEMENT_CAPS[scope], now);
}
