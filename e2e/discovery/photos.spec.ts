import { expect, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible } from '../support/page-faults';
import { AuthScreen } from '../support/screens/auth-screen';
import { ServiceScreen } from '../support/screens/service-screen';
import { SiteApi } from '../support/site-api';
import { test } from '../support/visit';

interface PickedFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

const jpeg = (name: string, buffer: Buffer): PickedFile => ({
  name,
  mimeType: 'image/jpeg',
  buffer,
});
const NOT_A_PICTURE = jpeg('tarifs.jpg', Buffer.from('Coupe : 28 €'));

/** Held upright, as a phone stores it: on its side, with a note in EXIF. */
async function photo(width = 400, height = 300): Promise<PickedFile> {
  const picture = sharp({ create: { width, height, channels: 3, background: '#b9c8b0' } });
  return jpeg('salon.jpg', await picture.withMetadata({ orientation: 6 }).jpeg().toBuffer());
}

async function pick(page: Page, button: string, files: PickedFile[]): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await chooser).setFiles(files);
}

async function expectUpright(image: Locator): Promise<void> {
  await image.scrollIntoViewIfNeeded();
  await expect
    .poll(() => image.evaluate((img: HTMLImageElement) => img.naturalHeight / img.naturalWidth))
    .toBeCloseTo(4 / 3, 1);
}

test('a salon fills its gallery, and a visitor leafs through it @phone', async ({
  page,
  allowStatuses,
}) => {
  allowStatuses(422);
  const api = new SiteApi();
  const salon = await api.createSalon();
  const serviceId = await api.publishService(salon);
  await new AuthScreen(page).visitAs(salon, '/pro/dashboard?tab=photos');
  await expect(page.getByRole('heading', { name: 'Aucune photo' })).toBeVisible();

  const small = await photo();
  await pick(page, 'Ajouter un logo', [small]);
  await expect(page.getByRole('button', { name: 'Changer le logo' })).toBeVisible();
  const files = [await photo(4000, 3000), NOT_A_PICTURE, ...Array<PickedFile>(7).fill(small)];
  await pick(page, 'Ajouter des photos', files);
  await expect(page.getByText(/tarifs\.jpg\s: Ce fichier n’est pas une image/)).toBeVisible({
    timeout: 30_000,
  });
  await page.getByRole('button', { name: 'Supprimer la photo 1' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Supprimer' }).click();
  await expect(page.getByText('7 photos sur 30')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectAccessible(page);

  await page.goto(`/services/${serviceId}`);
  await new ServiceScreen(page).openTab('Photos');
  const tiles = page.getByRole('button', { name: /^Agrandir la photo/ });
  await expect(tiles).toHaveCount(6);
  await page.getByRole('button', { name: /Voir plus \(1\sphoto\)/ }).click();
  await expect(tiles.nth(6)).toBeFocused();
  await page.keyboard.press('Enter');
  const lightbox = page.getByRole('dialog', { name: salon.name });
  await expectUpright(lightbox.getByRole('img', { name: 'Photo 7 sur 7' }));
  await page.keyboard.press('ArrowRight');
  await expect(lightbox.getByRole('status')).toHaveText('Photo 1 sur 7');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(tiles.nth(6)).toBeFocused();
});

test('a refused image is replaced without creating the service twice', async ({
  page,
  allowStatuses,
}) => {
  allowStatuses(422);
  await new AuthScreen(page).visitAs(await new SiteApi().createSalon(), '/create-service');
  await page.getByLabel('Titre').fill('Balayage');
  await page.getByRole('textbox', { name: 'Description' }).fill('Des reflets naturels.');
  await page.getByRole('textbox', { name: /^Prix/ }).fill('80');
  await pick(page, 'Choisir une image', [NOT_A_PICTURE]);
  await page.getByRole('button', { name: 'Créer le service' }).click();
  await expect(page.getByText('Le service est enregistré, mais pas son image')).toBeVisible();

  await pick(page, 'Changer l’image', [await photo()]);
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  const edit = page.getByRole('link', { name: 'Modifier Balayage' });
  await expect(edit).toHaveCount(1);
  await edit.click();
  await expectUpright(page.getByRole('img', { name: 'Image du service' }));

  await page.getByRole('button', { name: 'Retirer l’image' }).click();
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await edit.click();
  await expect(page.getByRole('button', { name: 'Choisir une image' })).toBeVisible();
});
