import { LINE_UP_PATH, releaseRoutes as routes } from '@belle-heure/contracts';
import { sampleRelease, serviceUnderTest, zipOf } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { releasesService } from '../src/definition';

/** The service, a shell that came with `mf-site`, and teams that each have a remote of their own. */
export function releasesUnderTest() {
  const service = serviceUnderTest(releasesService);
  const admin = () => service.tokens.user({ role: 'admin' });

  /** As a shell's server does. Resolves to the line-up. */
  async function announce(shell = {}) {
    const build = {
      shell: sampleRelease('shell', shell).release,
      remotes: [sampleRelease('mf-site', { version: 'bundled' }).release],
    };
    const reply = await fetch(service.url + LINE_UP_PATH, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(build),
    });
    return (await reply.json()).remotes;
  }

  beforeEach(async () => {
    await service.sql('DELETE FROM releases.seen_build');
    await announce();
  });

  async function team(remote = `mf-${randomUUID().slice(0, 8)}`) {
    const body = { remote, label: 'Équipe' };
    const { id, token } = await service.ok(routes.createToken, { as: await admin(), body });
    const on = (rest = {}) => ({ as: { token }, params: { remote }, ...rest });
    const publish = (version, fields = {}) =>
      service.call(
        routes.publishRelease,
        on({ file: zipOf(sampleRelease(remote, { version, ...fields })) }),
      );
    const promote = (version, canaryPercent?) =>
      service.call(routes.promoteRelease, on({ body: { version, canaryPercent } }));
    return {
      remote,
      tokenId: id,
      on,
      publish,
      promote,
      ship: async (version, fields = {}, canaryPercent?) => {
        await publish(version, fields);
        return promote(version, canaryPercent);
      },
      rollBack: (from?) => service.call(routes.rollBack, on({ body: { from } })),
      status: () => service.ok(routes.getRemote, on()),
      lineUp: async () => (await announce()).find(({ name }) => name === remote),
    };
  }

  return { service, admin, announce, team };
}
