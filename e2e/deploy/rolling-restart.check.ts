import { test } from '@playwright/test';
import { operatorSettings, ProductionSite } from './harness/production-site';
import { underTraffic } from './harness/traffic';

test('no booking fails while both replicas of every part restart, one by one', async () => {
  const site = new ProductionSite({ ...(await operatorSettings()), DRAIN_SECONDS: '5' });
  const { deployment } = site;
  try {
    await site.up(2);
    const { requests, bookings } = await underTraffic(site, async () => {
      for (const server of deployment.servers) {
        for (const index of [0, 1]) await deployment.restart(server, index);
      }
    });
    const restarts = 2 * deployment.servers.length;
    console.log(`${restarts} restarts, ${requests} requests, ${bookings} bookings, no failure.`);
  } finally {
    await site.down(test.info().outputDir);
  }
});
