import { eventually, serviceUnderTest } from '@belle-heure/testing';
import { event } from '../../test/sample-event';
import { Copier, sampleService } from '../../test/sample-service';
import { runEventCommand } from './event-commands';

const service = serviceUnderTest(sampleService);
const NAME = 'catalogue.service.changed';
const SECRET = 'Coupe de Zoé';

const run = (...args) =>
  runEventCommand(sampleService, args, { DATABASE_URL: service.env.DATABASE_URL });
const listed = async (...flags) => JSON.parse(await run('events-list', '--json', ...flags));
const copies = async () => (await service.sql('SELECT id FROM sample.copy')).map(({ id }) => id);

it('lists dead letters without their content, then replays one and the rest', async () => {
  expect(await run('events-list')).toBe('There is no dead letter.');
  await service.sql(`UPDATE pgboss.queue SET retry_limit = 0 WHERE name = 'inbox-sample'`);
  const copier = service.running.app.get(Copier);
  copier.refusedTitle = SECRET;
  const events = [event(SECRET), event(SECRET), event(SECRET)];
  for (const one of events) await service.receive(NAME, one);

  const letters = await listed('--with-data');
  expect(letters).toMatchObject(
    events.map((data) => ({ service: 'sample', event: NAME, attempts: 1, data })),
  );
  expect(letters[0].error).toContain('Cannot copy this one.');
  expect(service.logs.join()).toContain(letters[0].jobId);
  const [table, json] = [await run('events-list'), await run('events-list', '--json')];
  expect(table.split('\n')).toHaveLength(4);
  expect(table).toContain(letters[0].id);
  expect(table + json).not.toMatch(new RegExp(`${SECRET}|${events[0].id}|Cannot copy`));
  expect(await run('events-list', '--with-data')).toContain(SECRET);

  copier.refusedTitle = 'nothing';
  await expect(run('events-replay', letters[0].id, 'nonsense')).rejects.toThrow(
    'There is no dead letter "nonsense". Nothing was replayed.',
  );
  expect(await run('events-replay', letters[1].id)).toMatch(/^1 event is back/);
  await eventually(async () => expect(await copies()).toEqual([events[1].id]));
  expect(await run('events-replay', '--all')).toMatch(/^2 events are back/);
  await eventually(async () => expect(await copies()).toHaveLength(3));
  expect(await listed()).toEqual([]);
});

it.each([
  [['events-replay'], 'either the ids'],
  [['events-replay', '--all', 'an-id'], 'either the ids'],
  [['events-list', '--all'], 'see `events-list --help`'],
  [
    ['events-rebuild', 'booking.reminder.due'],
    `no replica of "booking.reminder.due", but of ${NAME}`,
  ],
])('refuses %j', async (args, message) => {
  await expect(run(...args)).rejects.toThrow(message);
});

it('explains itself without a database', async () => {
  expect(await runEventCommand(sampleService, ['events-rebuild', '--help'], {})).toContain('Usage');
});
