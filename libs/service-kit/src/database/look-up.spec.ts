import { eventually, itOnPostgres, serviceUnderTest } from '@belle-heure/testing';
import { sampleService } from '../../test/sample-service';
import { MAX_PREPARED, withPreparedStatements } from './connection';
import { lookUp } from './look-up';

const service = serviceUnderTest(sampleService);
const read = (sql, values = []) => lookUp(service.dataSource.manager, sql, values);
const statementsOf = async (manager) =>
  (await manager.query('SELECT statement FROM pg_prepared_statements')).map((row) => row.statement);

it('gives each of many simultaneous look-ups its own answer, beside one that fails', async () => {
  const divisors = [1, 2, 0, 3, 4, 0, 6];
  const answers = await Promise.allSettled(
    divisors.map((divisor) => read('SELECT 12 / $1::int AS share', [divisor])),
  );
  expect(answers.map(({ value, reason }) => value?.[0].share ?? reason.code)).toEqual(
    divisors.map((divisor) => (divisor === 0 ? '22012' : 12 / divisor)),
  );
});

it('sees what its own transaction wrote, and nothing of one that rolled back', async () => {
  await service.sql('CREATE TABLE sample.note (text text)');
  const find = (manager) => lookUp(manager, 'SELECT * FROM sample.note WHERE text = $1', ['a']);
  const attempt = service.dataSource.transaction(async (manager) => {
    await manager.query('INSERT INTO sample.note VALUES ($1)', ['a']);
    throw new Error(JSON.stringify(await find(manager)));
  });
  await expect(attempt).rejects.toThrow('[{"text":"a"}]');
  expect(await find(service.dataSource.manager)).toEqual([]);
});

itOnPostgres('opens another connection once its own is lost', async () => {
  const processId = async () => (await read('SELECT pg_backend_pid() AS id'))[0].id;
  const first = await processId();
  expect(await processId()).toBe(first);
  await service.sql('SELECT pg_terminate_backend($1)', [first]);
  await eventually(async () => expect(await processId()).not.toBe(first));
});

itOnPostgres('keeps one plan for a look-up, and has the server end one that lasts', async () => {
  const settings = `SELECT current_setting('plan_cache_mode') AS plans,
    current_setting('statement_timeout') AS timeout`;
  expect(await read(settings)).toEqual([{ plans: 'force_generic_plan', timeout: '9s' }]);
  expect(await service.dataSource.query(settings)).toMatchObject([{ plans: 'auto' }]);
});

itOnPostgres('prepares a bounded number of small statements, and only when asked', async () => {
  await service.dataSource.transaction(async (manager) => {
    const [plain, small, bulk] = ['plain', 'small', 'bulk'].map(
      (name) => `SELECT $1::int[] AS ${name}`,
    );
    await withPreparedStatements(manager, async () => {
      await manager.query(small, [[1]]);
      await manager.query(bulk, [Array(1000).fill(1)]);
    });
    await manager.query(plain, [[1]]);
    expect((await statementsOf(manager)).filter((sql) => sql.includes('int[]'))).toEqual([small]);

    await withPreparedStatements(manager, async () => {
      for (let rank = 0; rank < MAX_PREPARED + 10; rank += 1) {
        expect(await manager.query(`SELECT $1::int + ${rank} AS sum`, [1])).toEqual([
          { sum: rank + 1 },
        ]);
      }
    });
    expect(await statementsOf(manager)).toHaveLength(MAX_PREPARED);
  });
});
