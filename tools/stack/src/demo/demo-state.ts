import { escapeLiteral, type Client } from 'pg';
import type { Environment } from '../options';
import { SCHEMA_OWNERS } from '../processes/parts';

/** `real` is anything that must be neither mixed with the demo nor erased. */
export type Contents = 'empty' | 'real' | 'loading' | 'loaded';

/** The state is kept in the database itself, so that it is true wherever that is hosted. */
export async function readContents(client: Client): Promise<Contents> {
  const ask = async (sql: string): Promise<unknown> =>
    (await client.query<{ answer: unknown }>(`SELECT (${sql}) AS answer`)).rows[0]?.answer;

  if (await ask(`to_regclass('demo.load_state')`)) {
    return (await ask('SELECT state FROM demo.load_state')) === 'loaded' ? 'loaded' : 'loading';
  }
  if (await ask(`to_regnamespace('demo')`)) return 'real';
  if (!(await ask(`to_regclass('identity.account')`))) return 'empty';
  return (await ask('EXISTS (SELECT FROM identity.account)')) ? 'real' : 'empty';
}

/**
 * A demo, whose passwords are public, keeps the secrets generated for it. It then opens from any
 * data folder, which a real database rightly does not.
 */
export async function markLoading(client: Client, secrets: Environment): Promise<void> {
  // Statements sent together run as one transaction.
  await client.query(
    `CREATE SCHEMA demo;
     CREATE TABLE demo.load_state AS
     SELECT 'loading'::text AS state, ${escapeLiteral(JSON.stringify(secrets))}::jsonb AS secrets`,
  );
}

export async function readDemoSecrets(client: Client): Promise<Environment> {
  if (!['loading', 'loaded'].includes(await readContents(client))) return {};
  const { rows } = await client.query<{ secrets: Environment }>('SELECT * FROM demo.load_state');
  return rows[0]?.secrets ?? {};
}

export async function markLoaded(client: Client): Promise<void> {
  await client.query(`UPDATE demo.load_state SET state = 'loaded'`);
}

export async function eraseDemo(client: Client): Promise<void> {
  const schemas = [...SCHEMA_OWNERS, 'pgboss', 'demo'].map((name) => `"${name}"`);
  await client.query(`DROP SCHEMA IF EXISTS ${schemas.join(', ')} CASCADE`);
}
