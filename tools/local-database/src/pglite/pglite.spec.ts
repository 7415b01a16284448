import { once } from 'node:events';
import { connect } from 'node:net';
import { Client, Pool, type Notification } from 'pg';
import type { LocalDatabase } from '../local-database';
import { startPglite } from './pglite';

let database: LocalDatabase;
let pool: Pool;

beforeAll(async () => {
  database = await startPglite({ password: 'correct' });
  pool = new Pool({ connectionString: database.url, max: 8 });
});

afterAll(async () => {
  await pool.end();
  await database.stop();
});

async function openClient(): Promise<Client> {
  const client = new Client(database.url);
  client.on('error', () => undefined);
  await client.connect();
  return client;
}

describe('PGlite shared between connections', () => {
  it('gives each its own rows while transactions commit, roll back and fail', async () => {
    await pool.query('CREATE TABLE counter AS SELECT 0 AS value');
    const increment = async (ending: string): Promise<void> => {
      const client = await pool.connect();
      await client.query('BEGIN');
      const { rows } = await client.query('SELECT value FROM counter');
      await client.query('UPDATE counter SET value = $1', [rows[0].value + 1]);
      await client.query(ending);
      client.release();
    };
    const read = async (n: number): Promise<void> => {
      const { rows } = await pool.query('SELECT $1::int AS n, repeat($2, $1) AS text', [n, 'é']);
      expect(rows).toEqual([{ n, text: 'é'.repeat(n) }]);
    };
    const fail = (n: number): Promise<void> =>
      expect(pool.query('SELECT $1::int / 0', [n])).rejects.toMatchObject({ code: '22012' });

    await Promise.all(
      Array.from({ length: 100 }, (_, n) => [
        read(n * 100),
        increment(n % 4 === 0 ? 'ROLLBACK' : 'COMMIT'),
        fail(n),
      ]).flat(),
    );

    expect((await pool.query('SELECT value FROM counter')).rows).toEqual([{ value: 75 }]);
  });

  it('keeps a connection in step after an error', async () => {
    const client = await openClient();
    for (let n = 0; n < 5; n++) {
      await expect(client.query('SELEC $1', [n])).rejects.toMatchObject({ code: '42601' });
      expect((await client.query('SELECT $1::int AS n', [n])).rows).toEqual([{ n }]);
    }
    await client.end();
  });

  it('rolls back for a connection that drops, and serves the next', async () => {
    await pool.query('CREATE TABLE abandoned (id int)');
    const client = await openClient();
    await client.query('BEGIN; INSERT INTO abandoned VALUES (1)');
    const waiting = pool.query('SELECT * FROM abandoned');
    client.connection.stream.destroy();
    expect((await waiting).rows).toEqual([]);
  });

  it('sends committed notifications to those who listen, and to nobody else', async () => {
    const [listener, leaver] = [await openClient(), await openClient()];
    const heardByLeaver: Notification[] = [];
    leaver.on('notification', (notification) => heardByLeaver.push(notification));
    await listener.query('LISTEN "Inbox"');
    await leaver.query('LISTEN "Inbox"');
    await leaver.query('UNLISTEN *');

    const heard = once(listener, 'notification');
    await pool.query(`BEGIN; NOTIFY "Inbox", 'undone'; ROLLBACK`);
    await pool.query('SELECT pg_notify($1, $2)', ['Inbox', 'done']);

    expect(await heard).toMatchObject([{ channel: 'Inbox', payload: 'done' }]);
    await leaver.query('SELECT 1');
    expect(heardByLeaver).toEqual([]);
    await Promise.all([listener.end(), leaver.end()]);
  });

  it('carries values larger than a network packet', async () => {
    const text = 'beauté '.repeat(500_000);
    const { rows } = await pool.query('SELECT $1::text AS text', [text]);
    expect(rows[0].text === text).toBe(true);
  });

  it('has the extensions that the services use', async () => {
    const names = ['btree_gin', 'btree_gist', 'cube', 'earthdistance', 'pg_trgm', 'unaccent'];
    for (const name of names) await pool.query(`CREATE EXTENSION ${name}`);
    const { rows } = await pool.query(`SELECT unaccent(lower('ÉPILATION')) AS word`);
    expect(rows).toEqual([{ word: 'epilation' }]);
  });

  it('refuses a wrong password', async () => {
    const client = new Client(database.url.replace('correct', 'wrong'));
    await expect(client.connect()).rejects.toMatchObject({ code: '28P01' });
  });

  it('hangs up on another protocol and goes on serving', async () => {
    const socket = connect(database.port, '127.0.0.1');
    socket.write('GET / HTTP/1.1\r\n\r\n');
    await once(socket, 'close');
    expect((await pool.query('SELECT 1 AS one')).rows).toEqual([{ one: 1 }]);
  });
});
