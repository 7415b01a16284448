import {
  ARCHIVES_PATH,
  auditRoutes,
  BUILD_COPIES_PATH,
  releaseRoutes as routes,
} from '@belle-heure/contracts';
import {
  describeServiceBasics,
  expectBadInputRefused,
  itOnPostgres,
  sampleRelease,
  zipOf,
} from '@belle-heure/testing';
import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { releasesUnderTest } from '../test/teams';

const { service, admin, announce, team } = releasesUnderTest();

describeServiceBasics(service);

describe('a token', () => {
  it('opens its own remote alone, is stored as a hash, and can be revoked', async () => {
    const [ours, theirs, as] = [await team(), await team(), await admin()];
    const { token } = ours.on().as;
    for (const route of Object.values(routes).filter(({ access }) => access === 'publisher')) {
      const { status, body } = await service.call(route, theirs.on({ as: { token } }));
      expect([status, body.detail]).toEqual([403, `Ce jeton ne vaut que pour ${ours.remote}.`]);
      expect((await service.call(route, ours.on({ as }))).status).toBe(403);
    }
    expect((await service.call(routes.listTokens, { as: { token } })).status).toBe(401);
    expect(await service.traces(token)).toEqual([]);

    await service.ok(routes.revokeToken, { as, params: { id: ours.tokenId } });
    expect((await ours.publish('v1')).status).toBe(401);
    const log = await service.ok(auditRoutes.releases, { as, query: { targetId: ours.tokenId } });
    expect(log.total).toBe(2);
  });
});

describe('publishing', () => {
  it('stores a release once, for good, and gives it to nobody', async () => {
    const ours = await team();
    expect((await ours.publish('v1')).body).toEqual({ version: 'v1', problems: [] });
    expect((await ours.publish('v1')).status).toBe(201);
    expect((await ours.publish('v1', { script: 'autre()' })).code).toBe('release_exists');

    expect(await ours.status()).toMatchObject({
      stable: null,
      history: [{ step: 'published', version: 'v1', by: 'Équipe' }],
    });
    expect(await ours.lineUp()).toBeUndefined();
    const archive = (version) => fetch(`${service.url}${ARCHIVES_PATH}/${ours.remote}/${version}`);
    expect([(await archive('v1')).status, (await archive('v2')).status]).toEqual([200, 404]);
  });

  it('refuses a damaged release, and another remote’s, and stores nothing', async () => {
    const ours = await team();
    const incomplete = sampleRelease(ours.remote);
    delete incomplete.contents['public/styles.css'];
    for (const [file, problem] of [
      [zipOf(incomplete), 'Le fichier public/styles.css manque.'],
      [zipOf(sampleRelease('mf-site')), 'C’est une version de mf-site.'],
      [new Uint8Array(), 'Ce zip est illisible.'],
    ]) {
      const { body } = await service.call(routes.publishRelease, ours.on({ file }));
      expect(body).toMatchObject({ code: 'release_damaged', problems: [problem] });
    }
    expect((await ours.status()).releases).toEqual([]);
  });
});

describe('promotion', () => {
  it.each([
    [/contrat 2/, { contractVersion: 2 }],
    [/react 20.0.0/, { shared: { react: '20.0.0' } }],
    [/empiète sur celles de mf-site/, { routes: ['/site/admin'] }],
    [/ko au démarrage, pour un budget de 60 ko/, { script: randomBytes(70_000).toString('hex') }],
  ])('is refused, as a canary too: %s', async (problem, fields) => {
    const ours = await team();
    const problems = [expect.stringMatching(problem)];
    expect((await ours.publish('v1', fields)).body).toMatchObject({ problems });
    for (const percent of [undefined, 10]) {
      expect((await ours.promote('v1', percent)).body).toMatchObject({ status: 422, problems });
    }
    expect(await ours.lineUp()).toBeUndefined();
  });

  it('is refused when the stored copy has rotted, until it is published again', async () => {
    const ours = await team();
    await ours.publish('v1');
    const folder = join(service.env.FILES_DIR!, 'releases', ours.remote);
    writeFileSync(join(folder, readdirSync(folder)[0]), 'abîmé');
    expect((await ours.promote('v1')).code).toBe('release_refused');
    expect((await ours.ship('v1')).body.stable).toBe('v1');
    expect((await ours.promote('v9')).code).toBe('release_not_found');
  });

  it('must fit both shells while one replaces the other', async () => {
    const ours = await team();
    await announce({ version: 'v2', shared: { react: '19.4.0' } });
    expect((await ours.ship('v1', { shared: { react: '19.4.0' } })).code).toBe('release_refused');
  });

  itOnPostgres('gives a route that several want at once to one of them', async () => {
    const teams = await Promise.all([team(), team(), team()]);
    for (const one of teams) await one.publish('v1', { routes: ['/cadeaux'] });
    const replies = await Promise.all(
      teams.map((one, index) => one.promote('v1', index || undefined)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422, 422]);
  });
});

describe('rolling back', () => {
  it('stops the canary, then returns release by release to the shell’s own copy', async () => {
    const ours = await team('mf-site');
    await ours.ship('v1');
    await ours.ship('v2');
    expect((await ours.promote('v2', 5)).code).toBe('already_stable');
    await ours.ship('v3', {}, 5);
    expect(await ours.lineUp()).toMatchObject({
      stable: 'v2',
      canary: { version: 'v3', percent: 5 },
    });

    for (const stable of ['v2', 'v1', 'bundled']) {
      expect((await ours.status()).rollback?.to).toBe(stable);
      expect((await ours.rollBack()).body).toMatchObject({ stable, canary: null });
    }
    expect((await ours.rollBack()).code).toBe('nothing_to_roll_back');
    expect(await ours.lineUp()).toMatchObject({ stable: null });
  });

  it('passes over a release whose route another remote has taken since', async () => {
    const [ours, theirs] = [await team(), await team()];
    await ours.ship('v1');
    await ours.ship('v2', { routes: ['/cartes'] });
    await ours.ship('v3');
    await theirs.ship('v1', { routes: ['/cartes'] });
    expect((await ours.rollBack()).body.stable).toBe('v1');
  });

  it('passes over a release whose stored copy is lost', async () => {
    const ours = await team();
    for (const version of ['v1', 'v2', 'v3']) await ours.ship(version);
    const [{ key }] = await service.sql(
      `SELECT storage_key AS key FROM releases.release WHERE remote = $1 AND version = 'v2'`,
      [ours.remote],
    );
    rmSync(join(service.env.FILES_DIR!, key));
    expect((await ours.rollBack()).body.stable).toBe('v1');
  });

  it('acts once for an admin who presses twice, and is in the audit log', async () => {
    const [ours, as] = [await team(), await admin()];
    for (const version of ['v1', 'v2', 'v3']) await ours.ship(version);
    const press = () =>
      service.call(routes.rollBackAsAdmin, ours.on({ as, body: { from: 'v3', reason: 'Lente' } }));
    const replies = await Promise.all([press(), press()]);

    expect(replies.map(({ code }) => code).sort()).toEqual(['release_changed', undefined]);
    const { items } = await service.ok(routes.listRemotes, { as });
    const { stable, history } = items.find(({ name }) => name === ours.remote)!;
    expect([stable, history[0]]).toMatchObject(['v2', { by: as.username, detail: 'Lente' }]);
    const log = await service.ok(auditRoutes.releases, {
      as,
      query: { search: `${ours.remote} v3` },
    });
    expect(log.items).toMatchObject([{ action: 'release.rolled-back', reason: 'Lente' }]);
  });
});

it('keeps the first copy that a shell leaves of a build, which is no release', async () => {
  const ours = await team();
  const leave = async (body) =>
    (await fetch(service.url + BUILD_COPIES_PATH, { method: 'POST', body })).status;
  const [first, second] = ['1', '2'].map((script) => zipOf(sampleRelease(ours.remote, { script })));
  expect([await leave(first), await leave(second), await leave('abîmé')]).toEqual([204, 204, 400]);

  const kept = await fetch(`${service.url}${BUILD_COPIES_PATH}/${ours.remote}/v1`);
  expect(Buffer.from(await kept.arrayBuffer()).equals(first)).toBe(true);
  expect((await ours.promote('v1')).code).toBe('release_not_found');
});

it('refuses bad input', async () => {
  const [ours, as] = [await team(), await admin()];
  await ours.publish('v1');
  const report = { remote: ours.remote, version: 'v1', visitor: 'abcdefgh', outcome: 'loaded' };
  // A token's last use is noted even when its request is refused.
  const contents = jest.spyOn(service, 'contents').mockImplementation(() => ours.status());
  for (const [route, request] of [
    [routes.promoteRelease, ours.on({ body: { version: 'v1', canaryPercent: 5 } })],
    [routes.rollBackAsAdmin, ours.on({ as, body: { from: 'v1', reason: 'Oui' } })],
    [routes.reportOutcome, { body: report }],
  ]) {
    await expectBadInputRefused(service, route, request);
  }
  contents.mockRestore();
  await expectBadInputRefused(service, routes.createToken, {
    as,
    body: { remote: 'mf-a', label: 'A' },
  });
});
