import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

const ARTICLE = '/blog/entretenir-sa-barbe';

const canonical = (page: Page) => page.locator('link[rel=canonical]');
const jsonLd = async (page: Page): Promise<unknown[]> =>
  (await page.locator('script[type="application/ld+json"]').allTextContents()).map(
    (text): unknown => JSON.parse(text),
  );

async function addressesIn(request: APIRequestContext, sitemap: string): Promise<string[]> {
  const xml = await (await request.get(sitemap)).text();
  return [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address!);
}

test.describe('a crawler that runs no script', () => {
  test.use({ javaScriptEnabled: false });

  test('reads an article’s text, canonical link, picture and data', async ({
    page,
    request,
    baseURL,
  }) => {
    await page.goto(`${ARTICLE}?utm_source=lettre`);

    await expect(page.getByRole('heading', { name: 'Chaque matin' })).toBeVisible();
    await expect(canonical(page)).toHaveAttribute('href', baseURL + ARTICLE);
    expect(await jsonLd(page)).toMatchObject([
      { '@context': 'https://schema.org', '@type': 'BlogPosting' },
    ]);
    const image = await page.locator('meta[property="og:image"]').getAttribute('content');
    expect((await request.get(image!)).headers()['content-type']).toBe('image/png');
  });

  test('finds markup in a title as text, in Open Graph and JSON-LD', async ({ page }) => {
    const site = new SiteApi();
    const title = 'Coupe "><b>chic</b></script><!--';
    await page.goto(`/services/${await site.publishService(await site.createSalon(), { title })}`);

    expect(await page.locator('meta[property="og:title"]').getAttribute('content')).toContain(
      title,
    );
    expect(await jsonLd(page)).toContainEqual(expect.objectContaining({ name: title }));
    await expect(page.locator('b')).toHaveCount(0);
  });

  test('is told not to index private pages', async ({ page }) => {
    for (const path of ['/auth', '/bookings', '/pro/dashboard']) {
      await page.goto(path);
      await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
      await expect(canonical(page)).toHaveCount(0);
    }
  });
});

test('the head follows each navigation', async ({ page, baseURL }) => {
  await page.goto(ARTICLE, { waitUntil: 'networkidle' });
  expect(await jsonLd(page)).toHaveLength(1);

  await page.getByRole('banner').getByRole('link', { name: 'Se connecter' }).click();
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  await expect(canonical(page)).toHaveCount(0);

  await page.getByRole('contentinfo').getByRole('link', { name: 'Mentions légales' }).click();
  await expect(canonical(page)).toHaveAttribute('href', `${baseURL}/legal`);
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute(
    'content',
    'Mentions légales',
  );
  await expect(page.locator('meta[name=robots]')).toHaveCount(0);
  expect(await jsonLd(page)).toEqual([]);
});

test('robots.txt leads to sitemaps whose pages are their own canonical address', async ({
  request,
}) => {
  const [, index] = /Sitemap: (.*)/.exec(await (await request.get('/robots.txt')).text())!;
  const sitemaps = await addressesIn(request, index!);
  expect(sitemaps).toHaveLength(4);

  const [fixed, ...sections] = await Promise.all(
    sitemaps.map((sitemap) => addressesIn(request, sitemap)),
  );
  const sample = [
    ...fixed!.filter((address) => !address.includes('?') || address.endsWith('=Lyon')),
    ...sections.map(([first]) => first!),
  ];
  for (const address of sample) {
    const response = await request.get(address);
    const [, href] = /rel="canonical" href="(.*?)"/.exec(await response.text()) ?? [];
    expect([response.status(), href]).toEqual([200, address]);
  }
});
