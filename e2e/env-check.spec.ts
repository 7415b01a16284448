import { STAND_IN_CREDENTIAL, newSealingKeys } from '@belle-heure/service-kit/process';
import type { Stack } from '@belle-heure/stack';
import { OidcStandIn } from '@belle-heure/testing/oidc';
import { expect, type Locator, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { expectAccessible } from './support/page-faults';
import { newPerson } from './support/people';
import { AuthScreen } from './support/screens/auth-screen';
import { startTestStack } from './support/stack';
import { test } from './support/visit';

const part = (page: Page, name: string): Locator => page.getByRole('listitem', { name });
const refresh = (page: Page): Promise<void> =>
  page.getByRole('button', { name: 'Refresh' }).click();

test('the check says what to verify by hand when it gets no answer', async ({
  page,
  allowStatuses,
}) => {
  allowStatuses(502);
  await page.route('**/api/env-check', (route) => route.fulfill({ status: 502 }));
  await page.goto('/env-check');
  const banner = page.getByRole('alert').filter({ hasText: 'Service Unavailable' });
  await expect(banner.getByRole('listitem')).toHaveText([
    /payment secret key/,
    /payment webhook secret/,
    /backend URL/,
    /backend service-role key/,
  ]);
  const missing = page.getByRole('region', { name: 'Missing variables' });
  await expect(missing).toContainText('Cannot be determined');

  await page.route('**/api/env-check', (route) => route.fulfill({ body: '' }));
  await refresh(page);
  await expect(page.getByText('No data returned from environment check service')).toBeVisible();
  await expect(missing).toContainText('Unknown');
  await page.getByRole('link', { name: 'Back to Home' }).click();
  await expect(page).toHaveURL('/');
});

test.describe('on a stack whose secrets are known', () => {
  const admin = newPerson();
  const provider = new OidcStandIn('google', 'Google');
  const given = {
    IDENTITY_SECRET: randomUUID(),
    BOOKING_SECRET: randomUUID(),
    MESSAGING_PRIVATE_KEY: newSealingKeys().MESSAGING_PRIVATE_KEY,
    S3_ACCESS_KEY_ID: randomUUID(),
    S3_SECRET_ACCESS_KEY: randomUUID(),
    SOMEONE_ELSES_TOKEN: randomUUID(),
  };
  let secrets: string[];
  let stack: Stack;

  test.beforeAll(async () => {
    const oidc = await provider.start();
    const OIDC_PROVIDERS = JSON.stringify([oidc]);
    stack = await startTestStack({ env: { ...given, OIDC_PROVIDERS, S3_REGION: '' } });
    await stack.createAdmin(admin.email, admin.password);
    // The stand-ins' credential is in both of Stripe's secrets, the SMS key and the SMTP address.
    const { password } = new URL(stack.databaseUrl);
    secrets = [...Object.values(given), oidc.clientSecret, STAND_IN_CREDENTIAL, password];
  });

  test.afterAll(async () => {
    provider.stop();
    await stack.stop();
  });

  test('an admin sees details but no secret, even in an outage', async ({
    page,
    allowStatuses,
  }) => {
    // Without identity there is no token, and the header's unread count is refused.
    allowStatuses(401, 503);
    await test.step('a visitor sees only health', async () => {
      await page.goto(`${stack.url}/env-check`);
      await expect(page.getByRole('heading', { name: 'The site is running' })).toBeVisible();
      await expect(part(page, 'billing')).toHaveText('billingReady');
    });

    await test.step('an admin sees versions, settings and warnings', async () => {
      await page.getByRole('link', { name: 'Sign in' }).click();
      await new AuthScreen(page).signIn(admin);
      await expect(page.getByRole('heading', { name: 'Everything is configured' })).toBeVisible();
      await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('as short as 6');
      await expect(page.getByText(/^\d+\.\d+\.\d+\+[\da-f]{12}$/)).toHaveCount(8);
      await part(page, 'billing').getByText('settings').click();
      await expect(part(page, 'billing')).toContainText('STRIPE_SECRET_KEYsk_test_…Configured');
      await expect(part(page, 'billing')).toContainText('S3_REGIONeu-west-3Empty');
      await expectAccessible(page);
    });

    await test.step('no secret is in the answer, even in part', async () => {
      const [response] = await Promise.all([page.waitForResponse('**/env-check'), refresh(page)]);
      const answer = await response.text();
      expect(answer).toContain('MESSAGING_PRIVATE_KEY');
      const ends = secrets.filter(Boolean).flatMap((text) => [text.slice(0, 8), text.slice(-8)]);
      expect(ends.filter((end) => answer.includes(end))).toEqual([]);
    });

    await test.step('without identity, the open page keeps its details', async () => {
      await stack.processes.identity.stop();
      await refresh(page);
      await expect(part(page, 'identity')).toHaveText('identityDown');
      await expect(part(page, 'billing')).toContainText('STRIPE_SECRET_KEY');
    });

    await test.step('and a new one still shows each part’s health', async () => {
      await page.reload();
      await expect(page.getByText('Not ready: identity.')).toBeVisible();
      await expect(page.getByText('Your sign-in could not be confirmed')).toBeVisible();
      await expect(part(page, 'billing')).toHaveText('billingReady');
    });
  });
});
