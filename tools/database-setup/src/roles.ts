import { escapeIdentifier, escapeLiteral, type Client } from 'pg';

/**
 * Creates a service's role if need be, and sets its password. Roles belong to a whole server, so
 * each is named after its database too. Resolves to that name.
 */
export async function prepareRole(db: Client, service: string, password: string): Promise<string> {
  const database = String(db.database);
  const name = `${database}_${service}`;
  const role = escapeIdentifier(name);
  const known = await db.query('SELECT FROM pg_roles WHERE rolname = $1', [name]);
  if (known.rowCount === 0) await db.query(`CREATE ROLE ${role}`);
  await db.query(`ALTER ROLE ${role} LOGIN PASSWORD ${escapeLiteral(password)}`);
  await db.query(`GRANT CONNECT ON DATABASE ${escapeIdentifier(database)} TO ${role}`);
  // An owner who is no superuser needs this to give the role a schema, and to back that up.
  await db.query(`GRANT ${role} TO CURRENT_USER`);
  return name;
}

/** Indexes, and the sequences of columns, follow their table. */
const OBJECTS_OF_OTHER_OWNERS = `
  SELECT 'TABLE ' || oid::regclass AS object FROM pg_class
  WHERE relnamespace = $1::regnamespace AND relowner <> $2::regrole
    AND relkind IN ('r', 'p', 'v', 'm', 'S')
    AND NOT (relkind = 'S' AND EXISTS (
      SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype IN ('a', 'i')))
  UNION ALL
  SELECT 'ROUTINE ' || oid::regprocedure FROM pg_proc
  WHERE pronamespace = $1::regnamespace AND proowner <> $2::regrole
  UNION ALL
  SELECT 'TYPE ' || oid::regtype FROM pg_type
  WHERE typnamespace = $1::regnamespace AND typowner <> $2::regrole AND typtype IN ('d', 'e')`;

/** With what it already holds: a restored backup, or tables made when the services shared a role. */
export async function giveSchema(db: Client, name: string, owner: string): Promise<void> {
  const [schema, role] = [escapeIdentifier(name), escapeIdentifier(owner)];
  await db.query(`CREATE SCHEMA IF NOT EXISTS ${schema}`);
  await db.query(`ALTER SCHEMA ${schema} OWNER TO ${role}`);
  const { rows } = await db.query<{ object: string }>(OBJECTS_OF_OTHER_OWNERS, [schema, role]);
  for (const { object } of rows) await db.query(`ALTER ${object} OWNER TO ${role}`);
}
