import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

/** With a real finger: Playwright's own touchscreen only taps. */
async function swipe(page: Page, distance: number): Promise<void> {
  const box = (await page.getByRole('article').boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + 60];
  const screen = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove', offset: number) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + offset, y }] });
  await touch('touchStart', 0);
  await touch('touchMove', distance / 2);
  await touch('touchMove', distance);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a visitor’s heart is kept through signing in, and can be taken back', async ({ page }) => {
  const api = new SiteApi();
  const [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);
  const path = `/services/${await api.publishService(salon, { title: 'Chignon' })}`;
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  // On a slow network, the heart is pressed before the page's code has come.
  let releaseRemote = (): void => undefined;
  const released = new Promise<void>((resolve) => (releaseRemote = resolve));
  await page.route('**/assets/mf-marketplace/**/*.js', (route) =>
    released.then(() => route.continue()),
  );
  await page.goto(path, { waitUntil: 'commit' });
  await page.waitForFunction(() => 'singleSpaNavigate' in window);
  const heart = page.getByRole('button', { name: 'Favori : Chignon' });
  await heart.click();
  releaseRemote();
  await expect(page).toHaveURL(/\/auth\?next=/);
  expect(asked.filter((url) => url.includes('/api/catalogue/favourite'))).toEqual([]);

  await new AuthScreen(page).signIn(client);
  await expect(page).toHaveURL(path);
  await expect(page.getByText('Ajouté à vos favoris')).toBeVisible();
  await expect(heart).toHaveAttribute('aria-pressed', 'true');

  await page.getByRole('link', { name: 'Mes favoris' }).click();
  await expect(page.getByRole('list', { name: 'Favoris' })).toContainText(salon.name);
  await expectAccessible(page);
  await heart.click();
  await expect(page.getByRole('heading', { name: 'Aucun favori' })).toBeVisible();
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });

  test('services are liked or skipped by finger, button and key, to the end', async ({ page }) => {
    const api = new SiteApi();
    const [salon, client] = await Promise.all([api.createSalon(), api.createClient()]);
    for (let count = 1; count <= 7; count++) {
      await api.publishService(salon, { title: `Soin ${count}` });
    }
    const progress = page.getByRole('progressbar');
    const expectRank = (rank: number) => expect(progress).toHaveAttribute('value', String(rank));
    const liked: string[] = [];
    async function noteCard(): Promise<void> {
      const link = page.getByRole('link', { name: 'Voir le service' });
      liked.push((await link.getAttribute('href'))!.replace('/services/', ''));
    }

    await page.goto('/swipe');
    await expectRank(1);
    await expectAccessible(page);
    await swipe(page, 95);
    await swipe(page, -110);
    await expectRank(2);
    await noteCard();
    await page.getByRole('button', { name: 'J’aime' }).click();
    await new AuthScreen(page).signIn(client);
    await expectRank(3);
    await noteCard();
    await swipe(page, 110);
    await expectRank(4);
    await page.keyboard.press('ArrowLeft');
    await expectRank(5);
    await noteCard();
    await page.keyboard.press('ArrowRight');
    await expectRank(6);
    const saved = () =>
      api.call<{ items: string[] }>('GET /api/catalogue/favourite-ids', undefined, client);
    await expect.poll(async () => (await saved()).items.sort()).toEqual(liked.sort());

    const { total } = await api.call<{ total: number }>('GET /api/catalogue/services');
    await page.goto(`/swipe?seen=${total - 1}`);
    await page.getByRole('button', { name: 'Passer' }).click();
    await expect(page.getByText('Plus de professionnels disponibles')).toBeVisible();
    await page.getByRole('button', { name: 'Recommencer' }).click();
    await expectRank(1);
  });
});
