import { expect, test, type Locator, type Page } from '@playwright/test';
import { untilHydrated } from './support/hydration';
import { collectFaults, expectAccessible } from './support/page-faults';
import { AuthScreen } from './support/screens/auth-screen';
import { SiteApi } from './support/site-api';

const site = new SiteApi();
const PRO_FILES = '**/assets/mf-pro-dashboard/**';
const UNAVAILABLE = 'Cette page est momentanément indisponible';

const heading = (page: Page): Locator => page.getByRole('heading', { level: 1 });
const category = (page: Page, name: string): Locator =>
  page.getByRole('banner').getByRole('link', { name });
const proSpace = (page: Page): Locator =>
  page.getByRole('link', { name: 'Mon espace professionnel' });

test.describe('server rendering', () => {
  test('a public page is whole without JavaScript, and markup stays text', async ({ browser }) => {
    const title = 'Coupe </script><b>chic</b>';
    const id = await site.publishService(await site.createSalon(), { title });
    const context = await browser.newContext({ javaScriptEnabled: false });
    const page = await context.newPage();

    await page.goto(`/services/${id}`);

    await expect(heading(page)).toHaveText(title);
    expect(await page.title()).toContain(title);
    await expect(category(page, 'Coiffeurs')).toBeVisible();
    await expect(page.getByRole('contentinfo')).toContainText('Belle Heure');
    await context.close();
  });

  for (const path of ['/', '/services', '/coiffeurs']) {
    test(`${path} is hydrated in place, within its budget`, async ({ page }) => {
      const faults = await collectFaults(page);
      let releaseScripts = (): void => undefined;
      const released = new Promise<void>((resolve) => (releaseScripts = resolve));
      await page.route('**/*.js', (route) => released.then(() => route.continue()));
      await page.goto(path, { waitUntil: 'commit' });
      await expect(page.getByRole('contentinfo')).toBeVisible();
      await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
      const served = await heading(page).elementHandle();
      const boxes = (): Promise<unknown> =>
        Promise.all([heading(page).boundingBox(), page.getByRole('contentinfo').boundingBox()]);
      const before = await boxes();

      releaseScripts();
      await untilHydrated(page);

      expect(await served!.evaluate((element) => element.isConnected)).toBe(true);
      expect(await boxes()).toEqual(before);
      expect(faults).toEqual([]);
      const bytes = await page.evaluate(() =>
        (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
          .filter(({ name }) => name.endsWith('.js'))
          .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
      );
      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThan(165_000);
    });
  }

  async function pressEarly(page: Page, name: RegExp): Promise<void> {
    let releaseCode = (): void => undefined;
    const released = new Promise<void>((resolve) => (releaseCode = resolve));
    await page.route('**/react.*.js', (route) => released.then(() => route.continue()));
    await page.goto('/services', { waitUntil: 'domcontentloaded' });
    await page.getByRole('button', { name }).first().click();
    releaseCode();
  }

  test('a button pressed before the code arrives still works', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });

    await pressEarly(page, /Ouvrir le menu/);
    await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();

    await pressEarly(page, /^Favori/);
    await expect(page).toHaveURL(/\/auth\?next=/);
  });
});

test.describe('the frame', () => {
  test('an unknown address is a 404, with a way home', async ({ page }) => {
    const response = await page.goto('/nulle-part');

    expect(response?.status()).toBe(404);
    await expect(heading(page)).toHaveText('Page introuvable');
    await expect(page.getByText('toutes les données sont fictives')).toBeVisible();
    await untilHydrated(page);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Retour à l’accueil' }).click();
    await expect(page.getByRole('search')).toBeVisible();

    await page.goto('/pro/nulle-part');
    await expect(heading(page)).toHaveText('Page introuvable');
  });

  test('every link of the header and footer leads to a page', async ({ page, request }) => {
    await page.goto('/');
    const links = await page
      .locator('header a, footer a')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')!));

    expect(links.length).toBeGreaterThan(10);
    for (const link of new Set(links)) await expect(await request.get(link), link).toBeOK();
  });

  test('the skip link comes first, and leads to the content', async ({ page }) => {
    await page.goto('/');
    await page.keyboard.press('Tab');
    await expect(page.getByRole('link', { name: 'Aller au contenu' })).toBeInViewport();
    await page.keyboard.press('Enter');

    await expect(page.getByRole('main')).toBeFocused();
  });

  test('a page opens at its top, focused on its heading, and Back returns', async ({ page }) => {
    await page.goto('/services');
    await untilHydrated(page);
    const link = page.getByRole('contentinfo').getByRole('link', { name: 'Barbiers' });
    await link.scrollIntoViewIfNeeded();
    await expect(link).toBeInViewport();
    const scrollY = (): Promise<number> => page.evaluate(() => window.scrollY);
    const left = await scrollY();

    await link.click();
    await expect(heading(page)).toHaveText('Barbiers');
    await expect(heading(page)).toBeFocused();
    await expect(page).toHaveTitle(/Barbiers/);
    expect(await scrollY()).toBe(0);

    await page.goBack();
    await expect(heading(page)).toHaveText('Tous les services');
    await expect.poll(scrollY).toBe(left);
  });

  test('the mobile menu mirrors the top bar', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto('/');
    await untilHydrated(page);
    await expectAccessible(page);
    const opener = page.getByRole('button', { name: 'Ouvrir le menu' });
    const menu = page.getByRole('dialog', { name: 'Menu' });

    await opener.click();
    await expect(menu.getByRole('link')).toHaveText([
      'Coiffeurs',
      'Barbiers',
      'Instituts de beauté',
      'À domicile',
      'Se connecter',
      'Ajoutez votre établissement',
    ]);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();

    await opener.click();
    await menu.getByRole('link', { name: 'Barbiers' }).click();
    await expect(menu).toBeHidden();
    await expect(heading(page)).toHaveText('Barbiers');
    await expect(heading(page)).toBeFocused();
  });
});

test.describe('a faulty remote', () => {
  test.beforeEach(async ({ page }) => new AuthScreen(page).visitAs(await site.createSalon(), '/'));

  async function expectTheRestToWork(page: Page): Promise<void> {
    await category(page, 'Barbiers').click();
    await expect(heading(page)).toHaveText('Barbiers');
  }

  async function expectRetryToWork(page: Page): Promise<void> {
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.getByRole('button', { name: 'Réessayer' }).click();
    await expect(heading(page)).toHaveText('Tableau de bord');
  }

  test('that fails to load has a fallback', async ({ page }) => {
    await page.route(PRO_FILES, (route) => route.fulfill({ status: 500 }));

    await proSpace(page).click();
    await expect(heading(page)).toHaveText(UNAVAILABLE);
    await expectAccessible(page);
    await expectTheRestToWork(page);

    await proSpace(page).click();
    await expect(heading(page)).toHaveText(UNAVAILABLE);
    await expectRetryToWork(page);
  });

  test('that hangs holds up no navigation, and times out', async ({ page }) => {
    let hanging = true;
    await page.route(PRO_FILES, (route) => (hanging ? undefined : route.continue()));

    await proSpace(page).click();
    await expect(page.getByRole('status')).toHaveText('Chargement…');
    await expectTheRestToWork(page);

    await proSpace(page).click();
    await expect(heading(page)).toHaveText(UNAVAILABLE, { timeout: 30_000 });
    hanging = false;
    await page.getByRole('button', { name: 'Réessayer' }).click();
    await expect(heading(page)).toHaveText('Tableau de bord');
  });

  test('that throws as it starts has a fallback', async ({ page }) => {
    await page.route(`${PRO_FILES}/remote-entry.*`, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("Cassé")' }),
    );

    await proSpace(page).click();

    await expect(heading(page)).toHaveText(UNAVAILABLE);
    await expectRetryToWork(page);
  });

  test('that crashes while rendering shows the error page, which does not stick', async ({
    page,
  }) => {
    await page.route('**/api/catalogue/pro/reviews?*', (route) => route.fulfill({ json: {} }));

    await proSpace(page).click();
    await expect(heading(page)).toHaveText('Erreur inattendue');
    await expectAccessible(page);
    await expectTheRestToWork(page);

    await page.goBack();
    await expect(heading(page)).toHaveText('Erreur inattendue');
    await expectRetryToWork(page);
  });

  test('whose page is missing a chunk recovers on a retry', async ({ page }) => {
    await page.goto('/create-service');
    await expect(heading(page)).toHaveText('Créer un Nouveau Service');
    await page.route(PRO_FILES, (route) => route.abort());

    await proSpace(page).click();
    await expect(heading(page)).toHaveText('Erreur inattendue');
    await page.goBack();
    await expect(heading(page)).toHaveText('Créer un Nouveau Service');

    await proSpace(page).click();
    await expectRetryToWork(page);
  });

  test('whose stylesheet was altered is not left unstyled', async ({ page }) => {
    await page.route('**/assets/mf-marketplace/*/styles.*', (route) =>
      route.fulfill({ contentType: 'text/css', body: 'h1 { color: red }' }),
    );

    await page.goto('/services');

    await expect(heading(page)).toHaveText(UNAVAILABLE);
  });

  test('leaves no dead server HTML, and spares the other remote', async ({ page }) => {
    await page.route('**/assets/mf-marketplace/**/*.js', (route) => route.abort());

    await page.goto('/services');
    await expect(heading(page)).toHaveText(UNAVAILABLE);
    await expect(page.getByRole('search')).toBeHidden();

    await proSpace(page).click();
    await expect(heading(page)).toHaveText('Tableau de bord');
  });
});
