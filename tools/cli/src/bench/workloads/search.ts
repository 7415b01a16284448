import { searchRoutes, type CategorySlug, type ResponseOf } from '@belle-heure/contracts';
import { Dice } from '@belle-heure/demo-data';
import assert from 'node:assert/strict';
import type { Workload } from '../load/drive';
import type { Site } from '../load/site';

type Results = ResponseOf<typeof searchRoutes.searchServices>;

/** What is typed, a synonym and two typos among it, and the category that must be among the first results. */
const TEXTS: [typed: string, category: CategorySlug][] = [
  ['coupe femme', 'coiffure'],
  ['coupe homme', 'coiffure'],
  ['balayage', 'coiffure'],
  ['brushing', 'coiffure'],
  ['coloration racines', 'coiffure'],
  ['coiffeur', 'coiffure'],
  ['chignon', 'coiffure'],
  ['balayge', 'coiffure'],
  ['barbe', 'barbier'],
  ['rasage', 'barbier'],
  ['soin du visage', 'institut'],
  ['massage', 'institut'],
  ['épilation', 'institut'],
  ['manucur', 'institut'],
];

/** A trade's words in a town, each town as often as it has establishments. */
export async function search(site: Site): Promise<Workload> {
  const places = await site.query<{ city: string }>(
    'SELECT city FROM catalogue.establishment ORDER BY slug',
  );
  const dice = new Dice(1);
  return () => {
    const [[text, category], { city }] = [dice.pick(TEXTS), dice.pick(places)];
    const query = new URLSearchParams({ search: text, location: city });
    return {
      path: `${searchRoutes.searchServices.path}?${query.toString()}`,
      check(reply) {
        const { items, total, pageSize } = JSON.parse(reply) as Results;
        assert.equal(items.length, Math.min(total, pageSize));
        assert(items.some((item) => item.category === category));
        assert(items.every(({ provider }) => provider.city === city));
      },
    };
  };
}
