import { CATEGORIES } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import { Establishment } from '../establishments/establishment.entity';
import { publicPositionOf } from '../establishments/whereabouts';
import { Service } from '../services/service.entity';
import { ratingOf } from './ratings';
import { SearchEntry } from './search-entry.entity';
import { wordsOf } from './words';

/** From the weightiest to the lightest. */
function textsOf(service: Service, establishment: Establishment): string[][] {
  const category = service.category ? CATEGORIES[service.category].name : '';
  return [
    service.title,
    [...service.subTypes, category].join(' '),
    establishment.name,
    `${service.description} ${establishment.city}`,
  ].map(wordsOf);
}

/**
 * Rewrites an establishment's search entries, or one service's, from their tables. Call it last in
 * the transaction that changed them: its lock makes the later of two such transactions see both.
 */
export async function reindex(
  manager: EntityManager,
  providerId: string,
  serviceId?: string,
): Promise<void> {
  await manager.query(`SELECT pg_advisory_xact_lock(hashtextextended('search ' || $1, 0))`, [
    providerId,
  ]);
  await manager.delete(SearchEntry, { providerId, ...(serviceId && { serviceId }) });
  const establishment = await manager.findOneBy(Establishment, { id: providerId, listed: true });
  if (!establishment) return;
  const where = { providerId, status: 'published' as const, ...(serviceId && { id: serviceId }) };
  const entries = (await manager.findBy(Service, where)).map((service) => {
    const { average, count } = ratingOf(service.ratingCount > 0 ? service : establishment);
    const texts = textsOf(service, establishment).map((words) => words.join(' '));
    return { id: service.id, texts, average, count };
  });
  if (entries.length === 0) return;

  const position = publicPositionOf(establishment);
  await manager.query(
    `WITH entry AS (
       SELECT * FROM jsonb_to_recordset($1) AS (id uuid, texts text[], average real, count integer)
     ), vocabulary AS (
       INSERT INTO catalogue.search_word
       SELECT DISTINCT word FROM entry, unnest(string_to_array(array_to_string(texts, ' '), ' ')) AS word
       ORDER BY word ON CONFLICT DO NOTHING
     )
     INSERT INTO catalogue.search_entry (
       service_id, provider_id, category, sub_types, price_cents, created_at, rating, rating_count,
       commune_codes, latitude, longitude, document
     )
     SELECT id, provider_id, category, sub_types, price_cents, created_at, average, count, $2, $3, $4,
       setweight(to_tsvector('french', texts[1]), 'A') || setweight(to_tsvector('french', texts[2]), 'B') ||
       setweight(to_tsvector('french', texts[3]), 'C') || setweight(to_tsvector('french', texts[4]), 'D')
     FROM entry JOIN catalogue.service USING (id)`,
    [JSON.stringify(entries), establishment.communeCodes, position?.latitude, position?.longitude],
  );
}
