import { withConnection } from '@belle-heure/local-database';

export interface DatabaseFacts {
  /** PostgreSQL's major version. */
  version: number;
  hasTables: boolean;
}

export function readFacts(databaseUrl: string): Promise<DatabaseFacts> {
  return withConnection(databaseUrl, async (client) => {
    const { rows } = await client.query<DatabaseFacts>(
      `SELECT current_setting('server_version_num')::int / 10000 AS version,
         EXISTS (SELECT FROM pg_tables WHERE schemaname !~ '^(pg_|information_schema$)') AS "hasTables"`,
    );
    return rows[0] as DatabaseFacts;
  });
}
