import { percentile, shareOf } from './figures';
import { searchStatements } from './load/pgbench';

it('takes a percentile by the nearest rank, and refuses to make one up', () => {
  const values = Array.from({ length: 200 }, (_, rank) => 200 - rank);
  expect([0.5, 0.95, 1].map((share) => percentile(values, share))).toEqual([100, 190, 200]);
  expect(() => percentile([], 0.5)).toThrow('Nothing was measured.');
});

it('holds a rate against a share of the bare server’s', () => {
  expect(shareOf('Slots', 800, 44_000, 55)).toMatchObject({ met: true, goal: 'B/55' });
  expect(shareOf('Slots', 799, 44_000, 55)).toMatchObject({
    met: false,
    measured: 'B/55.1, 799 a second',
  });
});

it('gives pgbench a search’s statements from the log, with their parameters', () => {
  const log = [
    '2027-03-01 UTC [7] LOG:  execute s0: SELECT 1',
    '\tFROM catalogue.search_entry WHERE a = $1 AND b = $2',
    `2027-03-01 UTC [7] DETAIL:  parameters: $1 = 'l''eau', $2 = NULL`,
    '2027-03-01 UTC [8] LOG:  execute <unnamed>: SELECT FROM pgboss.job',
  ].join('\n');
  expect(searchStatements(log)).toEqual([
    `SELECT 1\n\tFROM catalogue.search_entry WHERE a = 'l''eau' AND b = NULL;`,
  ]);
});
