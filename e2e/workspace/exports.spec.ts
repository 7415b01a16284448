import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { AuthScreen } from '../support/screens/auth-screen';
import { SiteApi, type Salon } from '../support/site-api';
import { test } from '../support/visit';

const SERVICES = '/api/catalogue/pro/services';

test('an owner downloads her files, and her menu imports whole into another salon', async ({
  page,
  request,
}) => {
  const site = new SiteApi();
  const [salon, other] = await Promise.all([site.signUpSalon(), site.signUpSalon()]);
  const ask = async <Answer>(route: string, as: Salon, body?: object): Promise<Answer> => {
    let answer: Answer | undefined;
    // Booking hears of a new salon a moment after its sign-up.
    await expect(async () => void (answer = await site.call<Answer>(route, body, as))).toPass();
    return answer!;
  };
  const addCamille = (as: Salon) =>
    ask<{ id: string }>('POST /api/booking/pro/staff', as, { name: 'Camille' });
  const [camille, otherCamille] = await Promise.all([addCamille(salon), addCamille(other)]);
  const colour = {
    title: '+ Couleur | soin',
    description: '- Racines ; longueurs\n\n- Soin "éclat"',
    priceCents: 6050,
    durationMinutes: 90,
    category: 'institut',
    subTypes: ['cils', 'epilation'],
    status: 'archived',
    location: 'À l’étage',
    atHome: true,
    waiting: { afterMinutes: 20, minutes: 35 },
    cleanUpMinutes: 10,
    dynamicPricing: { enabled: true, discountPercentage: 20, minHoursBefore: 6 },
  };
  await ask(`POST ${SERVICES}`, salon, { ...colour, staffIds: [camille.id] });
  await ask('POST /api/booking/pro/clients', salon, { firstName: 'Zoé', lastName: 'Lœuillet' });
  await ask('GET /api/booking/pro/clients', other);

  async function download(name: string): Promise<Buffer> {
    const saved = page.waitForEvent('download');
    await page.getByRole('button', { name: `Télécharger ${name}` }).click();
    return readFileSync(await (await saved).path());
  }
  await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=imports');
  expect(String(await download('clients.csv'))).toContain('Zoé;Lœuillet');
  expect(String(await download('rendez-vous.csv'))).toContain('Date;Heure');
  const period = page.getByLabel('Période des rendez-vous');
  const [year] = await period.selectOption({ index: 1 });
  expect(String(await download(`fidelite-${year}.csv`))).toContain('Points');

  const draft = await request.post('/api/booking/pro/imports?kind=services', {
    headers: { authorization: `Bearer ${other.token}`, 'content-type': 'text/csv' },
    data: await download('prestations.csv'),
  });
  const { id } = (await draft.json()) as { id: string };
  await site.call(`POST /api/booking/pro/imports/${id}/start`, {}, other);
  await expect
    .poll(() => site.call(`GET ${SERVICES}`, undefined, other))
    .toMatchObject({ items: [{ ...colour, staffIds: [otherCamille.id] }] });
});
