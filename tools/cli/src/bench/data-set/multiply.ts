import { DEMO_PASSWORD } from '@belle-heure/demo-data';
import { withConnection } from '@belle-heure/local-database';
import { hash } from '@node-rs/argon2';
import type { Client } from 'pg';
import { copiesOf, type Copy } from './copies';

// prettier-ignore
const COPIED = {
  booking: [
    'booking', 'busy_range', 'booking_history', 'client', 'client_tie', 'loyalty_card',
    'loyalty_transaction', 'agenda', 'staff', 'price_history', 'account_replica',
    'establishment_replica', 'service_replica',
  ],
  catalogue: [
    'booking_replica', 'establishment', 'service', 'search_entry', 'search_word',
    'account_replica', 'author_replica', 'standing_replica', 'suspension_replica',
  ],
  // What stands for an object in Stripe is left out, since the stand-in would not know its copies.
  billing: [
    'booking_replica', 'account_replica', 'establishment_replica', 'provider_names',
    'provider_replica', 'service_replica',
  ],
  messaging: ['booking_replica', 'account_replica', 'establishment_replica', 'provider_replica'],
  identity: ['account', 'provider', 'establishment_replica', 'staff_replica'],
};
const TABLES = Object.entries(COPIED).flatMap(([schema, tables]) =>
  tables.map((table) => `${schema}.${table}`),
);
const ROWS_PER_INSERT = 2000;
const CONNECTIONS = 2;

/** Drops the indexes that no constraint owns, which are quicker built once the rows are in. */
async function dropIndexes(client: Client, table: string): Promise<string[]> {
  const { rows } = await client.query<{ name: string; definition: string }>(
    `SELECT indexrelid::regclass AS name, pg_get_indexdef(indexrelid) AS definition FROM pg_index
     WHERE indrelid = $1::regclass AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid)`,
    [table],
  );
  for (const { name } of rows) await client.query(`DROP INDEX ${name}`);
  return rows.map(({ definition }) => definition);
}

/** All the copies of one row come together, so an establishment's rows are far apart on disk. */
async function multiplyTable(client: Client, table: string, copies: Copy[]): Promise<void> {
  const { rows } = await client.query<{ json: string }>(
    `SELECT to_json(t)::text AS json FROM ${table} t`,
  );
  const indexes = await dropIndexes(client, table);
  const models = rows.map(({ json }) => json);
  const perInsert = Math.ceil(ROWS_PER_INSERT / copies.length);
  for (let start = 0; start < models.length; start += perInsert) {
    const batch = models
      .slice(start, start + perInsert)
      .flatMap((model) => copies.map((copy) => copy(model)).filter((row) => row !== model));
    // Only a word of the search's vocabulary can come twice.
    const repeats = table === 'catalogue.search_word' ? 'ON CONFLICT DO NOTHING' : '';
    await client.query(
      `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1) ${repeats}`,
      [`[${batch.join(',')}]`],
    );
  }
  for (const definition of indexes) await client.query(definition);
  await client.query(`VACUUM ANALYZE ${table}`);
}

/** Makes a database that holds the model `times` as large, in every schema. No service may run. */
export async function multiply(url: string, times: number, signal: AbortSignal): Promise<void> {
  const copies = copiesOf(times - 1);
  await withConnection(url, async (client) => {
    // Thousands of accounts sign in before a measure, and hashing is not what is measured.
    const cheapHash = await hash(DEMO_PASSWORD, { memoryCost: 8, timeCost: 1 });
    await client.query('UPDATE identity.account SET password_hash = $1', [cheapHash]);
    await client.query(`ALTER SYSTEM SET shared_buffers = '1GB'`);
  });
  const queue = TABLES.values();
  const work = async (client: Client): Promise<void> => {
    // Foreign keys hold by construction, so tables are filled in any order.
    await client.query(
      `SET session_replication_role = replica; SET maintenance_work_mem = '512MB'`,
    );
    for (const table of queue) {
      signal.throwIfAborted();
      await multiplyTable(client, table, copies);
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, () => withConnection(url, work)));
}
