import { ApiError, type Actor } from '@belle-heure/service-kit';
import { setTimeout as delay } from 'node:timers/promises';
import type { DataSource } from 'typeorm';

const REPLICA_LOOKS = 20;
const LOOK_EVERY_MS = 100;

/** A subquery for the account in a column: `party`, as a `Party`, and `gone`, if it was erased. */
export function partySql(accountId: string): string {
  return `LATERAL (
    SELECT account.id IS NOT NULL AND account.state IS NULL AS gone, json_build_object(
      'id', coalesce(provider.id, ${accountId}),
      'kind', CASE WHEN provider.id IS NULL THEN 'user' ELSE 'establishment' END,
      'name', coalesce(
        establishment.state ->> 'name',
        provider.state ->> 'name',
        nullif(concat_ws(' ', account.state ->> 'firstName', account.state ->> 'lastName'), ''),
        account.state ->> 'username',
        CASE WHEN account.id IS NULL THEN 'Nouveau membre' ELSE 'Compte supprimé' END
      ),
      'avatarId', CASE WHEN provider.id IS NULL THEN account.state ->> 'avatarId' END
    ) AS party
    FROM (SELECT) AS always
    LEFT JOIN messaging.account_replica account ON account.id = ${accountId}
    LEFT JOIN messaging.provider_replica provider
      ON provider.state ->> 'ownerId' = ${accountId}::text
    LEFT JOIN messaging.establishment_replica establishment ON establishment.id = provider.id
    LIMIT 1
  )`;
}

/** Undefined while no replica has the id; null for one that was erased. */
async function accountBehind(database: DataSource, id: string): Promise<string | null | undefined> {
  const [found] = await database.query<{ accountId: string | null }[]>(
    `SELECT CASE WHEN state IS NOT NULL THEN id END AS "accountId"
     FROM messaging.account_replica WHERE id = $1
     UNION ALL
     SELECT CASE WHEN owner.id IS NULL OR owner.state IS NOT NULL
       THEN (provider.state ->> 'ownerId')::uuid END
     FROM messaging.provider_replica provider
     LEFT JOIN messaging.account_replica owner ON owner.id = (provider.state ->> 'ownerId')::uuid
     WHERE provider.id = $1`,
    [id],
  );
  return found?.accountId;
}

/** The account that reads for a user or an establishment. It waits for one that just signed up. */
export async function receiverOf(database: DataSource, actor: Actor, id: string): Promise<string> {
  if (id === actor.accountId || (id === actor.providerId && actor.providerRole === 'owner')) {
    throw new ApiError(422, 'message_to_self', 'Vous ne pouvez pas vous écrire à vous-même.');
  }
  let accountId = await accountBehind(database, id);
  for (let look = 0; accountId === undefined && look < REPLICA_LOOKS; look++) {
    await delay(LOOK_EVERY_MS);
    accountId = await accountBehind(database, id);
  }
  if (!accountId) throw new ApiError(404, 'receiver_not_found', 'Ce destinataire n’existe pas.');
  return accountId === actor.accountId ? receiverOf(database, actor, accountId) : accountId;
}
