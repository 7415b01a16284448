import { eventually, serviceUnderTest } from '@belle-heure/testing';
import { Module } from '@nestjs/common';
import fc from 'fast-check';
import { Entity } from 'typeorm';
import { event } from '../../test/sample-event';
import { sampleService } from '../../test/sample-service';
import { migrateService, ReplicaRow, runEventCommand, SqlMigration, startService } from '..';
import { CHUNK_SIZE } from './replication';

@Entity('original')
class Original extends ReplicaRow {}

class Originals1798156800000 extends SqlMigration {
  sql = 'CREATE TABLE catalogue.original (id uuid PRIMARY KEY, version integer, state jsonb)';
}

@Module({})
class OwnerModule {}

const ownerService = {
  ...sampleService,
  name: 'catalogue',
  routes: {},
  module: OwnerModule,
  entities: [Original],
  migrations: [Originals1798156800000],
  eventHandlers: [],
  replicas: {},
  states: {
    'catalogue.service.changed': (manager, { ids, take }) =>
      manager.find(Original, { where: { id: ids }, order: { id: 'ASC' }, take }),
  },
};

let owner;
afterAll(() => owner.stop());
const service = serviceUnderTest(sampleService);
beforeAll(async () => {
  const env = { ...service.env, LOG_LEVEL: 'silent' };
  await migrateService(ownerService, env);
  owner = await startService(ownerService, env);
});

/** What the owner has, what the replica has, and what it should end with. */
const FATES = {
  whole: (at) => [at('right', 3), at('right', 3), at('right', 3)],
  lost: (at) => [at('right', 3), undefined, at('right', 3)],
  behind: (at) => [at('right', 3), at('old', 2), at('right', 3)],
  altered: (at) => [at('right', 3), at('wrong', 3), at('right', 3)],
  emptied: (at) => [at('right', 3), at(null, 3), at('right', 3)],
  ahead: (at) => [at('right', 3), at('wrong', 99), at('right', 3)],
  erased: (at) => [undefined, at(null, 4), at(null, 4)],
  erasureMissed: (at) => [undefined, at('old', 3), at(null, 4)],
};

async function fill(table, rows) {
  await service.sql(`TRUNCATE ${table}`);
  await service.sql(
    `INSERT INTO ${table} SELECT * FROM jsonb_populate_recordset(NULL::${table}, $1)`,
    [JSON.stringify(rows.filter(Boolean))],
  );
}

it.each([
  ['every kind of damage', Object.keys(FATES), 2.5 * CHUNK_SIZE],
  ['the loss of every row', ['lost'], 2 * CHUNK_SIZE],
])(
  'a rebuild repairs %s, over several chunks, and tells no other service',
  async (_, fates, count) => {
    const entities = fc.tuple(fc.uuid({ version: 4 }), fc.constantFrom(...fates));
    const cases = [...new Map(fc.sample(entities, { seed: 2027, numRuns: count, unbiased: true }))]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([id, fate]) => FATES[fate]((title, version) => event(title, id, version)));
    const [originals, copies, expected] = [0, 1, 2].map((side) => cases.map((one) => one[side]));
    await fill('catalogue.original', originals);
    await fill('sample.copy', copies);

    await runEventCommand(sampleService, ['events-rebuild'], service.env);
    await eventually(async () => {
      expect(await service.sql(`SELECT name FROM pgboss.job WHERE state < 'completed'`)).toEqual(
        [],
      );
    });
    expect(await service.sql('SELECT * FROM sample.copy ORDER BY id')).toEqual(expected);
  },
);
