import type { ClientRecord, ClientSummary } from '@belle-heure/contracts';
import type { Professional } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import type { Client } from './client.entities';
import { notUnpaid } from '../deposits/unpaid-bookings';

type Figures = Pick<
  ClientRecord,
  'visits' | 'noShows' | 'cancellations' | 'spentCents' | 'account' | 'avatarId'
> & {
  lastVisitAt: Date | null;
};

/** Figures are counted from the bookings when read, so no change of status can leave them stale. */
async function toRecords(
  manager: EntityManager,
  { providerRole }: Professional,
  clients: Client[],
): Promise<ClientRecord[]> {
  const rows = await manager.query<Figures[]>(
    `SELECT
       count(b.id) FILTER (WHERE b.status = 'completed') AS visits,
       count(b.id) FILTER (WHERE b.status = 'no_show') AS "noShows",
       count(b.id) FILTER (WHERE b.cancelled_by = 'client') AS cancellations,
       coalesce(sum(b.total_cents) FILTER (WHERE b.status = 'completed'), 0) AS "spentCents",
       max(b.starts_at) FILTER (WHERE b.status = 'completed') AS "lastVisitAt",
       (SELECT min(CASE t.relative_key WHEN '' THEN 'own' ELSE 'relative' END)
        FROM booking.client_tie t WHERE t.client_id = c.id) AS account,
       (SELECT a.state ->> 'avatarId'
        FROM booking.client_tie t JOIN booking.account_replica a ON a.id = t.account_id
        WHERE t.client_id = c.id AND t.relative_key = '' AND t.made_by <> 'email'
        ORDER BY t.created_at LIMIT 1) AS "avatarId"
     FROM unnest($1::uuid[]) WITH ORDINALITY AS c (id, position)
     LEFT JOIN booking.booking b ON b.client_id = c.id AND ${notUnpaid('b.deposit')}
     GROUP BY c.id, c.position ORDER BY c.position`,
    [clients.map(({ id }) => id)],
  );
  return clients.map((client, index) => {
    const figures = rows[index] as Figures;
    return {
      ...figures,
      id: client.id,
      firstName: client.firstName,
      lastName: client.lastName,
      phone: client.phone,
      email: client.email,
      birthday: client.birthday,
      address: client.address,
      blocked: client.blocked,
      marketingConsent: client.marketingConsent,
      spentCents: providerRole === 'owner' ? figures.spentCents : null,
      lastVisitAt: figures.lastVisitAt?.toISOString() ?? null,
      createdAt: client.createdAt.toISOString(),
      version: client.version,
    };
  });
}

export async function toRecord(
  manager: EntityManager,
  pro: Professional,
  client: Client,
): Promise<ClientRecord> {
  const [record] = await toRecords(manager, pro, [client]);
  return record as ClientRecord;
}

export async function toSummaries(
  manager: EntityManager,
  pro: Professional,
  clients: Client[],
): Promise<ClientSummary[]> {
  const records = await toRecords(manager, pro, clients);
  return records.map(({ spentCents, cancellations, marketingConsent, version, ...line }) => line);
}
