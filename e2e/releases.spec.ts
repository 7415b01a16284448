import type { RemoteStatus } from '@belle-heure/contracts';
import { WORKSPACE, type Stack } from '@belle-heure/stack';
import { expect, test, type Browser, type Locator, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { collectFaults, expectAccessible } from './support/page-faults';
import { newPerson } from './support/people';
import { AuthScreen } from './support/screens/auth-screen';
import { SiteApi, type Account } from './support/site-api';
import { startTestStack } from './support/stack';
import { servedEntry, Team } from './support/team';

const PAGE = 'src/features/conversations/messages-page.tsx';
const [OLD_TITLE, NEW_TITLE] = ['Messages', 'Vos échanges'];

test.describe.configure({ mode: 'serial' });

let stack: Stack;
let sources: string;
let client: Account;
let team: Team;
/** The admin's console, and a client's tab that stays open from the first test to the last. */
let admin: Page, reader: Page;
let bundled: string, changed: string;
let untouched: unknown;

const heading = (page: Page): Locator => page.getByRole('heading', { level: 1 });
const card = (): Locator => admin.getByRole('region', { name: 'mf-messaging' });
const status = async (): Promise<RemoteStatus> =>
  new SiteApi(stack.url).call('GET /api/releases/remotes/mf-messaging', undefined, {
    ...client,
    token: team.token,
  });

/** Every built file of the checkout, and what the site says of the other remotes. */
async function otherParts(): Promise<unknown> {
  const list = ['dist', '-type', 'f', '-exec', 'cksum', '{}', '+'];
  const others = ['mf-admin', 'mf-marketplace', 'mf-pro-dashboard'];
  return {
    files: execFileSync('find', list, { cwd: WORKSPACE, encoding: 'utf8' }).split('\n').sort(),
    served: await Promise.all(others.map((name) => servedEntry(stack.url, name))),
  };
}

async function putInCohort(page: Page, cohort: number): Promise<void> {
  await page.context().addCookies([{ name: 'bh_cohort', value: String(cohort), url: stack.url }]);
}

async function visitor(browser: Browser, cohort = 0): Promise<Page> {
  const page = await browser.newPage({ baseURL: stack.url });
  await putInCohort(page, cohort);
  return page;
}

test.beforeAll(async ({ browser }) => {
  stack = await startTestStack({ env: { CANARY_MIN_VISITORS: '3' } });
  sources = mkdtempSync(join(WORKSPACE, '.cache/remotes-'));
  team = new Team('mf-messaging', sources, stack);
  const operator = newPerson();
  await stack.createAdmin(operator.email, operator.password);
  client = await new SiteApi(stack.url).createClient();
  [admin, reader] = [await visitor(browser), await visitor(browser)];
  await new AuthScreen(admin).visitAs(operator, '/admin/releases', stack.url);
  await new AuthScreen(reader).visitAs(client, '/messages', stack.url);
  bundled = (await servedEntry(stack.url, 'mf-messaging'))!.version;
  untouched = await otherParts();
});

test.afterAll(async () => {
  await Promise.all([admin.close(), reader.close()]);
  await stack.stop();
  rmSync(sources, { recursive: true });
});

test('an admin gives the team a token, which opens no other remote', async () => {
  await admin.getByRole('button', { name: 'Nouveau jeton' }).click();
  await admin.getByLabel('Module').fill('messaging');
  await admin.getByLabel('Détenteur').fill('Équipe messagerie');
  await admin.getByRole('button', { name: 'Créer le jeton' }).click();
  await expect(admin.getByText('Un nom comme mf-cadeaux est attendu.')).toBeVisible();
  await admin.getByLabel('Module').fill('mf-messaging');
  await admin.getByRole('button', { name: 'Créer le jeton' }).click();
  team.token = await admin.getByLabel('Jeton pour mf-messaging').inputValue();
  await admin.getByRole('button', { name: 'Terminé' }).click();

  const trespass = team.run('release publish dist/mf-admin');
  expect(await trespass.ended).toBe(1);
  expect(trespass.errors).toContain('Ce jeton ne vaut que pour mf-messaging.');
});

test('a changed mf-messaging goes to half of the visitors, then to all, on every replica', async () => {
  team.edit(PAGE, `title="${OLD_TITLE}"`, `title="${NEW_TITLE}"`);
  changed = await team.publish();
  await team.release(`promote mf-messaging ${changed} --canary 50`);
  const { inside, outside } = await team.cohortsOf(changed);

  const faults = await collectFaults(reader);
  for (const [cohort, title] of [
    [inside, NEW_TITLE],
    [outside, OLD_TITLE],
  ] as const) {
    await putInCohort(reader, cohort);
    await reader.reload();
    await expect(heading(reader)).toHaveText(title);
  }

  const replica = await stack.startReplica('shell');
  await team.release(`promote mf-messaging ${changed}`);
  await team.untilServed(changed);
  await team.untilServed(changed, replica.url);
  await replica.process.stop();

  await test.step('the page that was open goes on with its own chunks', async () => {
    const chunk = reader.waitForResponse(`**/assets/mf-messaging/${bundled}/*.js`);
    await reader.getByRole('link', { name: /notifications/i }).click();
    expect((await chunk).ok()).toBe(true);
    await expect(heading(reader)).toHaveText(/notifications/i);
  });
  await reader.goto('/messages');
  await expect(heading(reader)).toHaveText(NEW_TITLE);
  expect(faults).toEqual([]);
});

test('an incompatible release is refused, with every reason', async () => {
  const build = join(sources, 'incompatible');
  const release = JSON.parse(
    readFileSync(join(WORKSPACE, 'dist/mf-messaging/release.json'), 'utf8'),
  );
  cpSync(join(WORKSPACE, 'dist/mf-messaging', bundled), join(build, 'future'), { recursive: true });
  const future = {
    version: 'future',
    contractVersion: 2,
    shared: { react: '20.0.0' },
    routes: ['/admin/x'],
  };
  writeFileSync(join(build, 'release.json'), JSON.stringify({ ...release, ...future }));
  await team.release(`publish ${build}`);

  const promotion = team.run('release promote mf-messaging future');
  expect(await promotion.ended).toBe(1);
  expect(promotion.errors).toMatch(
    /contrat 2.*\n.*react 20\.0\.0.*\n.*empiète sur celles de mf-admin/,
  );
  expect(await status()).toMatchObject({ stable: changed, canary: null });
});

test('a canary that crashes, or cannot be verified, gives way and is withdrawn', async ({
  browser,
}) => {
  team.edit(
    'src/routes.tsx',
    '  return (',
    `  if (location.pathname) throw new Error('Cassé');\n  return (`,
  );
  const crashing = await team.publish();
  await team.release(`promote mf-messaging ${crashing} --canary 50`);
  const { inside } = await team.cohortsOf(crashing);
  const healthOf = async (): Promise<unknown> =>
    (await status()).releases.find(({ version }) => version === crashing)?.health;

  // The same browser twice, which counts once.
  for (const time of [1, 2]) {
    await reader.context().clearCookies({ name: 'bh_stable_mf-messaging' });
    await putInCohort(reader, inside);
    await reader.goto(`/messages?essai=${time}`);
    await expect(heading(reader)).toHaveText(NEW_TITLE);
  }
  await expect.poll(healthOf).toMatchObject({ visitors: 1, renderFailures: 1 });

  for (const altered of ['remote-entry.*.js', 'mf-manifest.json']) {
    const page = await visitor(browser, inside);
    await page.route(`**/${crashing}/${altered}`, async (route) => {
      await route.fulfill({ body: `${await (await route.fetch()).text()} ` });
    });
    await page.goto('/messages');
    // Where the stable release sends a visitor.
    await expect(page).toHaveURL(/\/auth\?next=/);
    await page.close();
  }

  await expect.poll(async () => (await status()).canary).toBeNull();
  expect(await healthOf()).toEqual({
    visitors: 3,
    failures: 3,
    loadFailures: 2,
    renderFailures: 1,
  });
  await admin.getByRole('button', { name: 'Actualiser' }).click();
  await expect(card()).toContainText(`L’essai de ${crashing} a été retiré automatiquement`);
  await expect(card().getByRole('row', { name: crashing })).toContainText(/100\s%\s\(3 sur 3/);
});

test('a lazy chunk that was altered on its way is not run', async () => {
  await reader.goto('/messages');
  await expect(heading(reader)).toHaveText(NEW_TITLE);
  await reader.route(`**/${changed}/*.js`, async (route) => {
    const body = `${await (await route.fetch()).text()};window.altered=true`;
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  await reader.getByRole('link', { name: /notifications/i }).click();
  await expect(heading(reader)).toHaveText('Erreur inattendue');
  expect(await reader.evaluate(() => 'altered' in window)).toBe(false);
  await reader.unrouteAll({ behavior: 'ignoreErrors' });
});

test('the admin rolls back, and no other part has changed', async () => {
  await reader.goto('/messages');
  await expect(heading(reader)).toHaveText(NEW_TITLE);
  await card().getByText('Historique').click();
  await expectAccessible(admin);
  await card().getByRole('button', { name: 'Revenir en arrière' }).click();
  await expect(admin.getByRole('dialog')).toContainText(`recevront la version ${bundled}`);
  await admin.getByRole('dialog').getByRole('button', { name: 'Revenir en arrière' }).click();
  await expect(card().getByRole('row', { name: bundled })).toContainText('En service');
  await team.untilServed(bundled);

  await reader.getByRole('link', { name: /notifications/i }).click();
  await expect(heading(reader)).toHaveText(/notifications/i);
  await reader.goto('/messages');
  await expect(heading(reader)).toHaveText(OLD_TITLE);
  expect(await team.release('list mf-messaging')).toMatch(
    /rolled-back[^]*canary-withdrawn[^]*promoted[^]*canary-started[^]*published/,
  );
  expect(await otherParts()).toEqual(untouched);
});

test('a fifth remote is tried in one browser, then joins the menu, and leaves', async ({
  browser,
}) => {
  const gifts = new Team('mf-gifts', sources, stack);
  const menu = [{ label: 'Cadeaux', to: '/cadeaux', place: 'header' }];
  const app = { name: 'mf-gifts', kind: 'remote', contractVersion: 1, entry: 'src/app.tsx' };
  gifts.write('app.json', JSON.stringify({ ...app, routes: ['/cadeaux'], menu }));
  gifts.write(
    'src/app.tsx',
    `import { createLifecycles } from '@belle-heure/remote-kit';
     export const { mount, unmount } = createLifecycles(() => <h1>Brouillon</h1>);`,
  );
  const link = (page: Page): Locator =>
    page.getByRole('banner').getByRole('link', { name: 'Cadeaux' });

  const dev = gifts.run(`remote dev ${gifts.folder} --port 0`);
  try {
    const developer = await visitor(browser);
    const faults = await collectFaults(developer);
    await developer.goto((await dev.printed(/Open (\S+)/))[1]!);
    await expect(developer.getByText('mf-gifts vient de votre machine')).toBeVisible();
    await link(developer).click();
    await expect(heading(developer)).toHaveText('Brouillon');
    gifts.edit('src/app.tsx', 'Brouillon', 'Cartes cadeaux');
    await expect(heading(developer)).toHaveText('Cartes cadeaux', { timeout: 60_000 });
    expect((await reader.goto('/cadeaux'))?.status()).toBe(404);
    await developer.getByRole('link', { name: 'Arrêter' }).click();
    await expect(link(developer)).toBeHidden();
    expect(faults).toEqual([]);
    await developer.close();
  } finally {
    await dev.signalGroup('SIGINT');
  }

  gifts.token = await gifts.release('token mf-gifts');
  const version = await gifts.publish();
  await gifts.release(`promote mf-gifts ${version}`);
  await gifts.untilServed(version);
  await reader.goto('/messages');
  await link(reader).click();
  await expect(heading(reader)).toHaveText('Cartes cadeaux');

  expect(await gifts.release('rollback mf-gifts')).toBe('mf-gifts is not on the site.');
  await gifts.untilServed(undefined);
  expect(await otherParts()).toEqual(untouched);
});
