import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { Client } from './client.entities';
import { searchTermsOf } from './search-terms';

/** The records that match, as `c`: first those in which a word begins with what was typed. */
export function searchClients(
  manager: EntityManager,
  providerId: string,
  typed = '',
): SelectQueryBuilder<Client> {
  const { words, digits, international, email } = searchTermsOf(typed);
  const query = manager.createQueryBuilder(Client, 'c').where({ providerId });
  if (email) query.andWhere('strpos(c.email, :email) > 0', { email });
  if (digits) {
    query.andWhere(
      `(strpos(c.phone_digits, :digits) > 0 OR starts_with(c.phone, :international)
        OR strpos(c.name_text, :digits) > 0)`,
      { digits, international },
    );
  }
  if (words.length > 0) {
    // Folded words hold no wildcard. Without its spaces, `Le Goff` is found by `legoff`.
    query
      .andWhere(`replace(c.name_text, ' ', '') LIKE ALL (:parts)`)
      .orderBy(`' ' || c.name_text LIKE ALL (:starts)`, 'DESC')
      .setParameters({
        parts: words.map((word) => `%${word}%`),
        starts: words.map((word) => `% ${word}%`),
      });
  }
  return query.addOrderBy('c.name_text').addOrderBy('c.id');
}
