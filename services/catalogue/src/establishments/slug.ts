import { foldText } from '@belle-heure/locale';
import type { EntityManager } from 'typeorm';

const MAX_STEM_LENGTH = 80;

/** `Atelier Canut`, in Lyon, is `atelier-canut-lyon`; a namesake there is `atelier-canut-lyon-2`. */
export async function freeSlug(
  manager: EntityManager,
  name: string,
  city: string,
): Promise<string> {
  const [inName, inCity] = [foldText(name), foldText(city)];
  const words = `${inName} ${inName.endsWith(inCity) ? '' : inCity}`.slice(0, MAX_STEM_LENGTH);
  const stem = words.match(/[a-z\d]+/g)?.join('-') ?? 'etablissement';
  const taken = await manager.query<{ slug: string }[]>(
    `SELECT slug FROM catalogue.establishment WHERE slug LIKE $1 || '%'`,
    [stem],
  );
  let slug = stem;
  for (let rank = 2; taken.some((row) => row.slug === slug); rank++) slug = `${stem}-${rank}`;
  return slug;
}
