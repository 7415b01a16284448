import { freePort } from '@belle-heure/local-database';
import { expect } from '@playwright/test';
import { ProSignUpScreen } from '../support/screens/pro-sign-up-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';
import { readComposeFile } from './harness/compose-file';
import { Deployment } from './harness/deployment';
import { OUTSIDE_OFF } from './harness/production-site';
import { trialSettings } from './harness/trial-settings';

test('in a trial, a salon pays on the test checkout page and its mail is in the mailbox', async ({
  page,
}) => {
  const [PORT, MAILBOX_PORT] = [String(await freePort()), String(await freePort())];
  const [site, mailbox] = [`http://127.0.0.1:${PORT}`, `http://127.0.0.1:${MAILBOX_PORT}`];
  const settings = { ...trialSettings(), ...OUTSIDE_OFF, PORT, MAILBOX_PORT, PUBLIC_URL: site };
  const deployment = new Deployment(readComposeFile(settings, 'trial'));
  try {
    await deployment.up();
    await deployment.of('stand-ins').checkHealth();
    const api = new SiteApi(site);
    const salon = await api.signUpSalon();
    const checkout = 'POST /api/billing/pro/subscription/checkout';
    const { url } = await api.call<{ url: string }>(checkout, { plan: 'monthly' }, salon);
    expect(new URL(url).origin).toBe(mailbox);

    await page.goto(url);
    await new ProSignUpScreen(page).pay();
    await page.waitForURL(`${site}/**`);
    // This browser is not signed in, so only the webhook can have listed the salon.
    const listing = `${site}/api/catalogue/establishments/${salon.id}`;
    await expect.poll(async () => (await fetch(listing)).status).toBe(200);

    await page.goto(mailbox);
    await expect(page.getByText(salon.email).first()).toBeVisible();
  } finally {
    // The mailbox's page keeps asking for news, and would log an error once its server is gone.
    await page.close();
    await deployment.down(test.info().outputDir);
  }
});
