import { photoRoutes } from '@belle-heure/contracts';
import { join } from 'node:path';
import sharp from 'sharp';
import { inParallel } from './in-parallel';
import type { DemoSalon } from './salons';

const ILLUSTRATIONS = join(__dirname, '../../../libs/ui/src/illustrations/images');
const GALLERY = [
  'shampoos',
  'brushes',
  'blond-hair',
  'dressing-table',
  'curly-hair',
  'salon-chair',
  'wavy-hair',
  'green-salon',
];

/** The showcase salon's gallery is drawn from the site's own illustrations. */
export async function fillGallery(salons: DemoSalon[]): Promise<void> {
  const showcase = salons.find(({ isShowcase }) => isShowcase);
  const pictures = await inParallel(GALLERY, (name) =>
    sharp(join(ILLUSTRATIONS, `${name}.svg`))
      .resize(960)
      .png()
      .toBuffer(),
  );
  for (const picture of pictures) {
    const file = new Blob([new Uint8Array(picture)]);
    await showcase?.owner.call(photoRoutes.addGalleryPhoto, { file });
  }
}
