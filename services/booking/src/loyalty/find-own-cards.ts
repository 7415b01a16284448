import type { LoyaltyProgramme, OwnLoyaltyCard, Page, Paging } from '@belle-heure/contracts';
import { pageWindow, toPage } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { toCard } from './card-views';
import type { Card } from './loyalty.entities';
import { DEFAULT_PROGRAMME } from './programme';

type Row = Card & Pick<OwnLoyaltyCard, 'provider' | 'relativeName'> & { rules: LoyaltyProgramme };

// After a merge, an account can reach one card by several ties: its own comes first.
const OWN_CARDS = `
  (SELECT DISTINCT ON (client_id) * FROM booking.client_tie
   WHERE account_id = $1 AND client_id = coalesce($2, client_id)
   ORDER BY client_id, relative_key) t
  JOIN booking.loyalty_card c ON c.id = t.client_id
  JOIN booking.loyalty_programme p ON p.id = t.provider_id
  JOIN booking.establishment_replica e ON e.id = t.provider_id AND e.state IS NOT NULL`;

export async function findOwnCards(
  manager: EntityManager,
  { accountId, cardId }: { accountId: string; cardId?: string },
  paging: Paging,
): Promise<Page<OwnLoyaltyCard>> {
  const scope = [accountId, cardId ?? null];
  const { skip, take } = pageWindow(paging);
  const rows = await manager.query<Row[]>(
    `SELECT c.id, c.points, c.visits, c.spent_cents AS "spentCents", c.version,
       c.created_at AS "createdAt", c.updated_at AS "updatedAt", p.rules,
       t.relative_name AS "relativeName",
       jsonb_build_object('id', e.id, 'name', e.state -> 'name', 'timeZone', e.state -> 'timeZone')
         AS provider
     FROM ${OWN_CARDS} ORDER BY c.updated_at DESC, c.id OFFSET $3 LIMIT $4`,
    [...scope, skip, take],
  );
  const [{ total }] = await manager.query<[{ total: number }]>(
    `SELECT count(*) AS total FROM ${OWN_CARDS}`,
    scope,
  );
  const items = rows.map(({ provider, relativeName, rules, ...card }) => ({
    ...toCard(card.id, card, { ...DEFAULT_PROGRAMME, ...rules }),
    provider,
    relativeName,
  }));
  return toPage(items, total, paging);
}
