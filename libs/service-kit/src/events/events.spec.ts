import { eventually, itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { PgBoss } from 'pg-boss';
import { event } from '../../test/sample-event';
import { Copier, sampleService } from '../../test/sample-service';
import { asApiError } from '../process/error-reply';
import { EventPublisher } from './event-publisher';
import { deadLettersOf, inboxOf } from './queues';

/** As an operator's command would hold it. Left running, it would fail the files that follow. */
let boss;
afterAll(() => boss.stop());

const service = serviceUnderTest(sampleService);
const NAME = 'catalogue.service.changed';

beforeAll(async () => {
  boss = await new PgBoss({ connectionString: service.env.DATABASE_URL, supervise: false }).start();
});

const publish = (manager, data) =>
  service.running.app.get(EventPublisher).publish(manager, NAME, data);
const publishAll = (events) =>
  service.dataSource.transaction(async (manager) => {
    for (const one of events) await publish(manager, one);
  });
const copyOf = async ({ id }) =>
  (await service.sql('SELECT * FROM sample.copy WHERE id = $1', [id]))[0];
const jobsIn = (queue) => service.sql('SELECT data FROM pgboss.job WHERE name = $1', [queue]);

it('publishes nothing when the transaction rolls back, and nothing outside one', async () => {
  const lost = event('Annulé');
  const attempt = service.dataSource.transaction(async (manager) => {
    await publish(manager, lost);
    throw new Error('Rolled back.');
  });
  await expect(attempt).rejects.toThrow('Rolled back.');
  await expect(publish(service.dataSource.manager, lost)).rejects.toThrow('in a transaction');
  expect(await service.published(NAME, lost.id)).toEqual([]);
});

describe('a connection that is lost', () => {
  const statusAfter = (sabotage) =>
    service.dataSource
      .transaction(async (manager) => {
        const [{ id }] = await manager.query('SELECT pg_backend_pid() AS id');
        await sabotage(manager, id);
        await publish(manager, event('Perdu'));
      })
      .catch((error) => asApiError(error).status);

  itOnPostgres('between two statements is an outage', async () => {
    const lose = async ({ queryRunner }, id) => {
      await service.sql('SELECT pg_terminate_backend($1)', [id]);
      await eventually(() => expect(queryRunner.isReleased).toBe(true));
    };
    const loseThenQuery = (manager, id) => lose(manager, id).then(() => manager.query('SELECT 1'));
    expect([await statusAfter(lose), await statusAfter(loseThenQuery)]).toEqual([503, 503]);
  });

  itOnPostgres('while an event is published is an outage', async () => {
    const status = await statusAfter((manager, id) =>
      manager.query(`
        CREATE FUNCTION pg_temp.die() RETURNS trigger LANGUAGE plpgsql
          AS 'BEGIN PERFORM pg_terminate_backend(${id}); RETURN NEW; END';
        CREATE TRIGGER die BEFORE INSERT ON pgboss.job FOR EACH ROW EXECUTE FUNCTION pg_temp.die()`),
    );
    expect(status).toBe(503);
  });
});

it('leaves a replica at the latest version, whatever the order and the repeats', async () => {
  const deliveries = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(deliveries, async (versions) => {
      const id = randomUUID();
      const at = (version) => event(version === 4 ? null : `v${version}`, id, version);
      for (const version of versions) await service.receive(NAME, at(version));
      expect(await copyOf({ id })).toEqual(at(Math.max(...versions)));
    }),
    { seed: 2027, numRuns: 15 },
  );
});

it('ignores members that a newer publisher added', async () => {
  const known = event('Coupe');
  await service.receive(NAME, { ...known, state: { ...known.state, colour: 'prune' } });
  expect(await copyOf(known)).toEqual(known);
});

it('sets aside an event that keeps failing or is unreadable, handles the rest, and can replay it', async () => {
  await boss.updateQueue(inboxOf('sample'), { retryLimit: 1 });
  const [before, poison, after] = [event('Avant'), event('poison'), event('Après')];
  await publishAll([before, poison, { id: 'unreadable' }, after]);

  await eventually(async () => expect(await jobsIn(deadLettersOf('sample'))).toHaveLength(2));
  expect([await copyOf(before), await copyOf(poison), await copyOf(after)]).toEqual([
    before,
    undefined,
    after,
  ]);

  service.running.app.get(Copier).refusedTitle = 'nothing';
  await boss.redrive(deadLettersOf('sample'), { data: { data: { id: poison.id } } });
  await eventually(async () => expect(await copyOf(poison)).toEqual(poison));
});
