import { routesByService } from '@belle-heure/contracts';
import { createTestDatabase, withConnection } from '@belle-heure/local-database';
import { itOnPostgres } from '@belle-heure/testing';
import { setUpDatabase } from './set-up-database';

const PASSWORD = 'a-password-of-some-length';
const passwords = Object.fromEntries(
  Object.keys(routesByService).map((name) => [`${name.toUpperCase()}_DATABASE_PASSWORD`, PASSWORD]),
);

let database;

beforeEach(() => jest.spyOn(process.stdout, 'write').mockReturnValue(true));
afterEach(async () => {
  await database?.drop();
  database = undefined;
});

const run = async (url, sql) => (await withConnection(url, (db) => db.query(sql))).rows;

function urlAs(role, password = PASSWORD) {
  const url = new URL(database.url);
  return Object.assign(url, { username: `${url.pathname.slice(1)}_${role}`, password }).href;
}

/** As a hosted PostgreSQL gives it: owned by a role that is no superuser. */
async function hostedDatabase(rights = 'CREATEROLE') {
  database = await createTestDatabase();
  const name = new URL(database.url).pathname.slice(1);
  await run(
    database.url,
    `CREATE ROLE ${name}_owner LOGIN ${rights} PASSWORD '${PASSWORD}';
     ALTER DATABASE ${name} OWNER TO ${name}_owner`,
  );
  return { ...passwords, DATABASE_URL: urlAs('owner') };
}

itOnPostgres('hands a service the tables that were there before, and nobody else', async () => {
  const env = await hostedDatabase();
  await run(
    env.DATABASE_URL,
    `CREATE SCHEMA booking;
     CREATE TYPE booking.mood AS ENUM ('calm');
     CREATE SEQUENCE booking.numbers;
     CREATE TABLE booking.note (id serial PRIMARY KEY, text text);
     CREATE FUNCTION booking.one() RETURNS int RETURN 1`,
  );
  await setUpDatabase(env);

  await run(
    urlAs('booking'),
    `INSERT INTO booking.note (text) VALUES (nextval('booking.numbers'));
     ALTER TABLE booking.note ADD mood booking.mood;
     ALTER TYPE booking.mood ADD VALUE 'busy';
     DROP FUNCTION booking.one`,
  );
  const read = 'SELECT text FROM booking.note';
  expect(await run(env.DATABASE_URL, read)).toEqual([{ text: '1' }]);
  await expect(run(urlAs('billing'), read)).rejects.toThrow('permission denied for schema booking');
});

itOnPostgres('changes a password when it is run again', async () => {
  const env = await hostedDatabase();
  await setUpDatabase(env);
  await setUpDatabase({ ...env, BOOKING_DATABASE_PASSWORD: `another-${PASSWORD}` });

  await expect(run(urlAs('booking'), 'SELECT')).rejects.toThrow('authentication failed');
  expect(await run(urlAs('booking', `another-${PASSWORD}`), 'SELECT')).toHaveLength(1);
});

itOnPostgres('says in one line that it lacks a right', async () => {
  await expect(setUpDatabase(await hostedDatabase('NOCREATEROLE'))).rejects.toThrow(
    'The database could not be set up: permission denied to create role.',
  );
});

it('names a password that is missing, or that would break an address', async () => {
  const env = {
    ...passwords,
    DATABASE_URL: 'postgres://127.0.0.1/unused',
    BOOKING_DATABASE_PASSWORD: '',
    BILLING_DATABASE_PASSWORD: `${PASSWORD}@/`,
  };
  await expect(setUpDatabase(env)).rejects.toThrow(
    /BOOKING_DATABASE_PASSWORD is missing; BILLING_DATABASE_PASSWORD is invalid/,
  );
});
