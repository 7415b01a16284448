import { testEngine } from '@belle-heure/local-database';
import { test } from '@playwright/test';
import { weather } from './storm';

test('every acknowledged write outlives a killed service, database, mail server and Stripe', async () => {
  test.skip(testEngine() === 'pglite', 'PGlite does not make its commits durable.');
  test.setTimeout(400_000);
  const faults = ['kill -9 booking', 'kill -9 PostgreSQL', 'cut off mail and Stripe'];
  await weather({ faults, clients: 3, outageMs: 800 });
});
