import { createTestDatabase, withConnection, type TestDatabase } from '@belle-heure/local-database';
import type { StackOptions } from '../options';
import { withDemo, type DemoPlan } from './with-demo';

const ADD_ACCOUNT = `CREATE SCHEMA identity; CREATE TABLE identity.account AS SELECT 1 AS id`;

const eraseFiles = jest.fn(() => Promise.resolve());
let database: TestDatabase;
beforeAll(async () => {
  database = await createTestDatabase();
});
beforeEach(() => sql('DROP SCHEMA IF EXISTS identity, demo CASCADE'));
afterAll(() => database.drop());

const sql = (text: string) => withConnection(database.url, (client) => client.query(text));

async function hasAccounts(): Promise<boolean> {
  return Boolean((await sql(`SELECT to_regclass('identity.account') AS found`)).rows[0].found);
}

/** Plays a start whose load, if there is one, adds an account and then runs `afterLoad`. */
function start(wanted: StackOptions['demo'], afterLoad = () => {}): Promise<DemoPlan> {
  const generateSecrets = () => ({ SECRET: `it's ${crypto.randomUUID()}` });
  const request = {
    databaseUrl: database.url,
    wanted,
    generateSecrets,
    eraseFiles,
    report: () => {},
  };
  return withDemo(request, async (plan) => {
    if (plan.mustLoad) await sql(ADD_ACCOUNT).then(afterLoad);
    return plan;
  });
}

describe('the demo', () => {
  it('is loaded once, and then keeps its secrets and stays a demo', async () => {
    const first = await start(true);
    expect(first).toEqual({
      isDemo: true,
      mustLoad: true,
      secrets: { SECRET: expect.any(String) },
    });
    expect(await start(true)).toEqual({ ...first, mustLoad: false });
    expect(await start(false)).toEqual({ ...first, mustLoad: false });
  });

  it('starts afresh after an interrupted load, and when reset', async () => {
    const interrupt = () => {
      throw new Error('interrupted');
    };
    await expect(start(true, interrupt)).rejects.toThrow('interrupted');
    expect(await start(true)).toMatchObject({ mustLoad: true });
    expect(await start('reset')).toMatchObject({ mustLoad: true });
  });

  it('loses its files when it is reset, and only then', async () => {
    eraseFiles.mockClear();
    await start(true);
    await start(true);
    expect(eraseFiles).not.toHaveBeenCalled();
    await start('reset');
    expect(eraseFiles).toHaveBeenCalledTimes(1);
  });

  it('is left out when not wanted', async () => {
    expect(await start(false)).toEqual({ isDemo: false, mustLoad: false, secrets: {} });
  });

  it('neither enters nor erases a database with real accounts', async () => {
    await sql(ADD_ACCOUNT);
    expect(await start(true)).toMatchObject({ isDemo: false, mustLoad: false });
    await expect(start('reset')).rejects.toThrow('not a demo');
    expect(await hasAccounts()).toBe(true);
  });

  it('does not take someone else’s schema of the same name for its own', async () => {
    await sql('CREATE SCHEMA demo');
    await expect(start('reset')).rejects.toThrow('not a demo');
  });
});
