import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from '../support/page-faults';
import { ServiceScreen } from '../support/screens/service-screen';
import { SiteApi, type Salon } from '../support/site-api';
import { test } from '../support/visit';

const api = new SiteApi();

const menuIn = (page: Page): Locator => page.getByRole('link', { name: /Prendre RDV$/ });

function structuredDataIn(html: string): unknown {
  return JSON.parse(/<script type="application\/ld\+json"[^>]*>(.*?)<\/script>/s.exec(html)![1]!);
}

let salon: Salon;
let serviceId: string;
let address: string;

test.beforeAll(async () => {
  salon = await api.createSalon();
  serviceId = await api.publishService(salon, { subTypes: ['homme'] });
  await Promise.all(
    ['Balayage', 'Brushing', 'Chignon', '</script> Couleur'].map((title) =>
      api.publishService(salon, { title, priceCents: 4550, subTypes: ['femme'] }),
    ),
  );
  const { slug } = await api.call<{ slug: string }>(
    `GET /api/catalogue/establishments/${salon.id}`,
  );
  address = `/etablissements/${slug}`;
});

test('a service’s page shows three others, then all, and leads to the whole menu', async ({
  page,
}) => {
  await page.goto(`/services/${serviceId}`);
  await expect(new ServiceScreen(page).day('lundi 1er mars')).toBeVisible();
  const labels = await new AxeBuilder({ page }).withRules('label-content-name-mismatch').analyze();
  expect(labels.violations).toEqual([]);
  await expect(menuIn(page)).toHaveCount(3);
  await page.getByRole('button', { name: 'Voir plus de prestations' }).click();
  await expect(menuIn(page)).toHaveCount(4);

  await page.getByRole('link', { name: salon.name }).first().click();
  await expect(page).toHaveURL(address);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(salon.name);
  await expect(page.getByRole('heading', { name: /^Coiffure (femme|homme)$/ })).toHaveCount(2);
  await expect(menuIn(page)).toHaveCount(5);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Photos', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Pas encore de photo' })).toBeVisible();
  await page.getByRole('link', { name: 'Avis clients' }).click();
  await expect(page.getByRole('heading', { name: 'Pas encore d’avis' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(`${address}?tab=photos`);
  await page.getByRole('link', { name: 'Prestations', exact: true }).click();
  await menuIn(page).last().click();
  await expect(page).toHaveURL(`/services/${serviceId}`);
});

test('both pages arrive with their hours and schema.org data, and no invented rating', async ({
  request,
}) => {
  const [service = '', establishment = ''] = await Promise.all(
    [`/services/${serviceId}`, address].map(async (path) => (await request.get(path)).text()),
  );
  for (const html of [service, establishment]) {
    expect(html).toMatch(/9\sh\s00 – 17\sh\s00/);
    expect(html).not.toContain('aggregateRating');
    expect(html).not.toContain('</script> Couleur');
  }
  expect(structuredDataIn(service)).toMatchObject({
    '@type': 'Service',
    offers: { '@type': 'Offer', price: '28.00', priceCurrency: 'EUR' },
  });
  expect(structuredDataIn(establishment)).toMatchObject({
    '@type': 'HairSalon',
    name: salon.name,
    address: { postalCode: '69002' },
    openingHoursSpecification: expect.arrayContaining([
      expect.objectContaining({ dayOfWeek: 'Saturday', opens: '09:00', closes: '17:00' }),
    ]),
  });
});

test('an unknown establishment is a 404', async ({ page, allowStatuses }) => {
  allowStatuses(404);
  const response = await page.goto('/etablissements/nulle-part');
  expect(response?.status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Établissement non trouvé');
  await expectAccessible(page);
});
