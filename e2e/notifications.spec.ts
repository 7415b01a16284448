import { expect } from '@playwright/test';
import { Mailbox } from './support/mailbox';
import { expectAccessible } from './support/page-faults';
import { AuthScreen } from './support/screens/auth-screen';
import { SiteApi } from './support/site-api';
import { test } from './support/visit';

test('a client follows a mail to their preferences, which survive a failed save and a reload', async ({
  page,
  allowStatuses,
}) => {
  allowStatuses(503);
  const client = await new SiteApi().createClient();
  const mailbox = new Mailbox();
  await page.goto(mailbox.link(await mailbox.mail(client.email, /Confirmez/), /notifications/));
  await new AuthScreen(page).signIn(client);

  const sms = page.getByRole('checkbox', { name: 'Rappel par SMS' });
  const save = page.getByRole('button', { name: 'Enregistrer' });
  await sms.uncheck();
  await expect(page.getByRole('group', { name: 'Mon établissement' })).toBeHidden();
  await page.route('**/api/messaging/preferences', (route) => route.fulfill({ status: 503 }), {
    times: 1,
  });
  await save.click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'n’ont pas été enregistrées',
  );
  await expectAccessible(page);

  await save.click();
  await expect(page.getByText('Vos préférences sont enregistrées.')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Rappel par email' })).toBeChecked();
  await expect(sms).not.toBeChecked();
});
