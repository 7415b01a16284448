import { ENV_CHECK_API_PATH, SHELL_REPORT_PATH, type ProcessReport } from '@belle-heure/contracts';
import { createHttpServer, createLogger, listen } from '@belle-heure/service-kit/process';
import { addEnvCheckRoute } from './env-check';
import type { Upstream } from './upstreams';

const ADMIN = 'Bearer of-an-admin';
const REPORT: ProcessReport = { version: '1', envStatus: {}, warnings: [] };
const UNSET = { exists: false, hasValue: false, preview: null };

const newServer = () => createHttpServer(createLogger('test', { LOG_LEVEL: 'silent' }));
let stops: (() => Promise<void>)[] = [];
afterEach(async () => {
  await Promise.all(stops.map((stop) => stop()));
  stops = [];
});

async function startPart(name: string, { report = REPORT, readiness = 200 } = {}) {
  const server = newServer();
  server.get('/readyz', (_request, reply) => reply.code(readiness).send({}));
  server.get(SHELL_REPORT_PATH, () => report);
  server.get('/api/:service/admin/environment', ({ headers }, reply) =>
    headers.authorization === ADMIN ? report : reply.code(403).send({}),
  );
  const url = `http://127.0.0.1:${await listen(server, { HOST: '127.0.0.1', PORT: 0 })}`;
  const stop = () => server.close();
  stops.push(stop);
  return { name, url, prefixes: [], stop };
}

async function check(services: Upstream[], authorization?: string): Promise<unknown> {
  const server = newServer();
  addEnvCheckRoute(server, { services, shell: await startPart('shell'), ownReport: REPORT });
  const headers = authorization ? { authorization } : {};
  return (await server.inject({ url: ENV_CHECK_API_PATH, headers })).json();
}

describe('the environment check', () => {
  it.each([undefined, 'Bearer of-a-client'])('gives %s health and nothing more', async (caller) => {
    expect(await check([await startPart('identity')], caller)).toEqual({
      success: true,
      message: 'Every service is ready.',
      parts: ['identity', 'shell', 'gateway'].map((name) => ({ name, health: 'ready' })),
    });
  });

  it('lists for an admin the needed settings that have no value', async () => {
    const envStatus = { KEY: { ...UNSET, needed: true }, EXTRA: { ...UNSET, needed: false } };
    const billing = await startPart('billing', { report: { ...REPORT, envStatus } });

    expect(await check([billing], ADMIN)).toMatchObject({
      success: true,
      allConfigured: false,
      missingVars: ['KEY'],
    });
  });

  it('reports on the others while identity is down, and vouches for no more', async () => {
    const identity = await startPart('identity');
    const booking = await startPart('booking', { readiness: 503 });
    await identity.stop();

    expect(await check([identity, booking], ADMIN)).toEqual({
      success: false,
      message: 'Not ready: identity, booking.',
      allConfigured: false,
      missingVars: [],
      parts: [
        { name: 'identity', health: 'down' },
        { name: 'booking', health: 'not-ready', report: REPORT },
        { name: 'shell', health: 'ready', report: REPORT },
        { name: 'gateway', health: 'ready', report: REPORT },
      ],
    });
  });
});
