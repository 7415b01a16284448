import { createTestDatabase } from '@belle-heure/local-database';
import { serviceUnderTest } from '@belle-heure/testing';
import { once } from 'node:events';
import { routes, sampleService, slowRoute } from '../../test/sample-service';
import { Silence } from '../process';
import { migrateService } from './migrate-service';
import { startService } from './start-service';

const service = serviceUnderTest(sampleService);
const startWith = (settings) =>
  startService(sampleService, { ...service.env, LOG_LEVEL: 'silent', ...settings });
const production = { APP_MODE: undefined, CLOCK_FILE: undefined, SILENCE_FILE: undefined };

describe('a service refuses to start', () => {
  it('naming each missing or wrong setting, and none of their values', async () => {
    const start = startWith({
      PUBLIC_URL: ' ',
      IDENTITY_URL: undefined,
      DATABASE_URL: 'mysql://me:secret@db',
    });
    await expect(start).rejects.toThrow(
      'Wrong settings: PUBLIC_URL is missing; DATABASE_URL is invalid (expected a postgres:// address); IDENTITY_URL is missing.',
    );
  });

  it('in production, which is the default, with a shifted clock, a silence or no rate limits', async () => {
    await expect(startWith({ APP_MODE: undefined, RATE_LIMITS: 'off' })).rejects.toThrow(
      'Refused in production: RATE_LIMITS=off, CLOCK_FILE, SILENCE_FILE.',
    );
  });

  it('in production on demo data', async () => {
    await (await startWith(production)).stop();
    await service.sql('CREATE SCHEMA demo');
    await expect(startWith(production)).rejects.toThrow('holds demo data');
  });

  it('until its database is migrated, which several may do at once', async () => {
    const database = await createTestDatabase();
    const env = { DATABASE_URL: database.url };
    await expect(startWith(env)).rejects.toThrow('belleheure migrate');
    await Promise.all([1, 2, 3].map(() => migrateService(sampleService, env)));
    await (await startWith(env)).stop();
    await database.drop();
  });
});

it('is healthy and ready once started', async () => {
  expect(await (await fetch(`${service.url}/healthz`)).json()).toEqual({ status: 'ok' });
  expect(await (await fetch(`${service.url}/readyz`)).json()).toEqual({
    status: 'ok',
    checks: { database: true },
  });
});

it('is silent for as long as the demo is being loaded', async () => {
  const silence = service.running.app.get(Silence);
  expect(silence.isOn()).toBe(false);
  expect(await service.silently(async () => silence.isOn())).toBe(true);
  expect(silence.isOn()).toBe(false);
});

it('finishes the request in hand before it stops', async () => {
  const entered = once(slowRoute, 'entered');
  const reply = service.call(routes.slow);
  await entered;
  const stopped = service.running.stop();
  setImmediate(() => slowRoute.emit('release'));
  expect((await reply).status).toBe(200);
  await stopped;
  await expect(service.call(routes.public)).rejects.toThrow('fetch failed');
  await service.serve();
});
