import { releaseRoutes as routes } from '@belle-heure/contracts';
import fc from 'fast-check';
import { releasesUnderTest } from '../../test/teams';
import { Reports } from './reports';
import { failsClearlyMore } from './verdict';

const { service, team } = releasesUnderTest();

let visitors = 0;
const report = (
  { remote },
  version,
  outcome,
  { visitor = `visitor${++visitors}`, from = '' } = {},
) =>
  service.ok(routes.reportOutcome, {
    body: { remote, version, visitor, outcome },
    headers: from ? { 'x-forwarded-for': from } : {},
  });
const crowd = async (count, ...what) => {
  for (let index = 0; index < count; index++) await report(...what);
};
const healthOf = async (ours, version) =>
  (await ours.status()).releases.find((release) => release.version === version).health;

describe('reports', () => {
  it('count a visitor once, whatever they say and in whatever order, for a week', async () => {
    const ours = await team();
    await ours.ship('v1');
    for (const outcome of ['load-failed', 'render-failed', 'load-failed', 'loaded']) {
      await report(ours, 'v1', outcome, { visitor: 'thesameone' });
    }
    await report(ours, 'v1', 'loaded');
    await report(ours, 'unknown', 'loaded');
    expect(await healthOf(ours, 'v1')).toEqual({
      visitors: 2,
      failures: 1,
      loadFailures: 1,
      renderFailures: 1,
    });

    service.setClock('2027-03-09T07:00:00Z');
    expect((await healthOf(ours, 'v1')).visitors).toBe(0);
    await service.running.app.get(Reports).run();
    expect(await service.traces('thesameone')).toEqual([]);
  });

  it('count two visitors for one address or IPv6 network, and keep neither', async () => {
    const ours = await team();
    await ours.ship('v1', {}, 10);
    const flood = (from) => report(ours, 'v1', 'render-failed', { from });
    await Promise.all(
      Array.from({ length: 15 }, (_, n) => [
        flood('203.0.113.7'),
        flood(`2001:db8:1:2::${n}`),
      ]).flat(),
    );
    expect((await healthOf(ours, 'v1')).visitors).toBe(4);
    expect((await ours.status()).canary).not.toBeNull();
    expect(await service.traces('203.0.113.7')).toEqual([]);
  });
});

describe('a canary', () => {
  it('is withdrawn at its twentieth visitor if it fails, and can be tried afresh', async () => {
    const ours = await team('mf-site');
    await crowd(5, ours, 'bundled', 'loaded');
    await ours.ship('v2', {}, 10);
    await crowd(6, ours, 'v2', 'render-failed');
    await ours.promote('v2', 50);
    await crowd(13, ours, 'v2', 'loaded');
    expect((await ours.lineUp()).canary).toEqual({ version: 'v2', percent: 50 });

    await report(ours, 'v2', 'loaded');
    expect((await ours.lineUp()).canary).toBeNull();
    expect((await ours.status()).history[0]).toMatchObject({
      step: 'canary-withdrawn',
      by: null,
      detail: expect.stringMatching(/^6\séchecs sur 20\svisiteurs, contre 0 sur 5 /),
    });

    service.setClock('2027-03-01T09:00:00Z');
    await ours.promote('v2', 10);
    await report(ours, 'v2', 'load-failed');
    expect((await ours.lineUp()).canary).not.toBeNull();
  });

  it('stays when the stable release fails as much', async () => {
    const ours = await team();
    await ours.ship('v1');
    await ours.ship('v2', {}, 10);
    for (const version of ['v1', 'v2']) {
      await crowd(6, ours, version, 'load-failed');
      await crowd(14, ours, version, 'loaded');
    }
    expect((await ours.lineUp()).canary).not.toBeNull();
  });
});

describe('the verdict', () => {
  const sample = (failures, visitors) => ({ failures, visitors });

  it.each([
    [sample(19, 19), sample(0, 100), false],
    [sample(2, 20), sample(0, 100), false],
    [sample(3, 20), sample(0, 0), true],
    [sample(3, 20), sample(2, 100), false],
    [sample(30, 1000), sample(10, 1000), false],
    [sample(70, 1000), sample(10, 1000), true],
  ])('on %j against %j is %s', (canary, stable, withdrawn) => {
    expect(failsClearlyMore(canary, stable, 20)).toBe(withdrawn);
  });

  it('never condemns the better of the two, and never relents on a further failure', () => {
    const samples = fc
      .integer({ min: 1, max: 5000 })
      .chain((count) => fc.nat(count).map((failures) => sample(failures, count)));
    const property = fc.property(samples, samples, (canary, stable) => {
      if (!failsClearlyMore(canary, stable, 20)) return;
      expect(canary.failures / canary.visitors).toBeGreaterThan(stable.failures / stable.visitors);
      expect(failsClearlyMore(sample(canary.failures + 1, canary.visitors + 1), stable, 20)).toBe(
        true,
      );
    });
    fc.assert(property, { seed: 9, numRuns: 500 });
  });
});
