import { expect, type Page } from '@playwright/test';
import { collectFaults } from '../support/page-faults';
import { uniqueWord } from '../support/people';
import { SiteApi, type Salon } from '../support/site-api';
import { test } from '../support/visit';

const api = new SiteApi();
const word = uniqueWord();
const title = `<img src=x> & ${word}`;
const TILE = '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>';
let brest: Salon;
let twin: Salon;

/** Stands in for a tile server. Resolves to the list of the `z/x/y` that the page asks for. */
async function serveTiles(page: Page, status: number): Promise<string[]> {
  const asked: string[] = [];
  const tiles = { url: '/stand-in-tiles/{z}/{x}/{y}', attribution: '© Plan d’essai' };
  await page.route('**/api/map-tiles', (route) => route.fulfill({ json: { tiles } }));
  await page.route('**/stand-in-tiles/**', (route) => {
    asked.push(
      route
        .request()
        .url()
        .replace(/.*stand-in-tiles\//, ''),
    );
    return route.fulfill({
      status,
      contentType: 'image/svg+xml',
      body: status === 200 ? TILE : '',
    });
  });
  return asked;
}

test.beforeAll(async () => {
  const nantes = { postcode: '44000', city: 'Nantes' };
  brest = await api.createSalon({ postcode: '29200', city: 'Brest' });
  twin = await api.createSalon(nantes);
  const others = [
    await api.createSalon(nantes),
    await api.createSalon({ postcode: '44400', city: 'Rezé' }),
  ];
  await Promise.all([brest, twin, ...others].map((salon) => api.publishService(salon, { title })));
});

test('is downloaded, with its styles, only when asked for', async ({ page }) => {
  const faults = await collectFaults(page);
  const files: Promise<string>[] = [];
  page.on('response', (reply) => /\.(js|css)$/.test(reply.url()) && files.push(reply.text()));
  const withLeaflet = async (): Promise<number> =>
    (await Promise.all(files)).filter((text) => text.includes('leaflet-pane')).length;

  await page.goto(`/services?search=${word}`, { waitUntil: 'networkidle' });
  expect(await withLeaflet()).toBe(0);
  await page.getByRole('link', { name: 'Carte', exact: true }).click();
  await expect(page.getByText('Natural Earth')).toBeVisible();
  await expect(page).toHaveURL(`/services?search=${word}&view=map`);
  expect(await withLeaflet()).toBe(2);
  expect(faults).toEqual([]);
});

test('opens on France at zoom 6, and recentres on a place at zoom 12', async ({ page }) => {
  const asked = await serveTiles(page, 200);
  await page.goto(`/services?search=${word}&view=map`);
  await expect(page.getByText('© Plan d’essai')).toBeVisible();
  await expect.poll(() => asked).toContain('6/32/22');
  await page.getByLabel('Où ?').fill('Brest');
  await page.getByLabel('Où ?').press('Enter');
  await expect.poll(() => asked).toContain('12/1996/1416');
  await expect(page.getByRole('button', { name: brest.name })).toBeVisible();
  expect(new Set(asked.map((tile) => tile.split('/')[0]))).toEqual(new Set(['6', '12']));
});

test('falls back on the outline of France when the tiles fail', async ({ page, allowStatuses }) => {
  allowStatuses(503);
  await serveTiles(page, 503);
  await page.goto(`/services?search=${word}&view=map`);
  await expect(page.getByText('Natural Earth')).toBeVisible();
  await expect(page.locator('.leaflet-outline-pane path')).toBeVisible();
});

test('parts a group by zooming, and lists those who share an address', async ({ page }) => {
  await page.goto(`/services?search=${word}&view=map`);
  await page.getByRole('button', { name: /^3\sétablissements/ }).click();
  await page.getByRole('button', { name: /^2\sétablissements/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: twin.name }).click();
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(twin.name);
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Voir' })).toBeVisible();
});

test('opens and closes a popup by keyboard, in which markup stays text', async ({ page }) => {
  await page.goto(`/services?search=${word}&location=Brest&view=map`);
  const pin = page.getByRole('button', { name: brest.name });
  await pin.press('Enter');
  const popup = page.getByRole('dialog');
  await expect(popup).toContainText(title);
  await expect(popup.locator('img')).toHaveCount(0);
  await expect(popup).toBeFocused();
  expect((await popup.boundingBox())?.width).toBeLessThanOrEqual(300);
  await page.keyboard.press('Escape');
  await expect(popup).toHaveCount(0);
  await expect(pin).toBeFocused();
});
