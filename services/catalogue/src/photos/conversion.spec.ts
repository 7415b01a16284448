import { MAX_PHOTO_BYTES, PHOTO_WIDTHS, photoRoutes as routes } from '@belle-heure/contracts';
import sharp from 'sharp';
import { catalogueUnderTest } from '../../test/catalogue';
import { HEIC_START, phonePhoto, plain } from '../../test/pictures';

const { catalogue, openSalon } = catalogueUnderTest();
let as;

beforeAll(async () => {
  as = await openSalon();
});

const upload = (file, headers = {}) => catalogue.ok(routes.addGalleryPhoto, { as, file, headers });
const download = ({ id }, width) => catalogue.call(routes.getPhoto, { params: { id, width } });

it('serves a 12-megapixel phone photo upright, without EXIF, as WebP at each width', async () => {
  const file = await phonePhoto();
  expect(file.length).toBeGreaterThan(1_000_000);
  expect(file.includes('TestPhone')).toBe(true);
  const photo = await upload(file);
  expect(photo).toMatchObject({ width: 1600, height: 2133 });

  for (const width of PHOTO_WIDTHS) {
    const { body, headers } = await download(photo, width);
    expect(headers.get('content-type')).toBe('image/webp');
    expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
    const { format, exif, xmp, ...size } = await sharp(body).metadata();
    expect([format, size.width, exif, xmp]).toEqual(['webp', width, undefined, undefined]);
    const [topRed, , topBlue] = await sharp(body).resize(1, 2, { fit: 'fill' }).raw().toBuffer();
    expect(topRed).toBeGreaterThan(topBlue + 100);
  }
});

it.each(['jpeg', 'png', 'webp', 'avif', 'gif', 'tiff'])(
  'reads %s whatever it is called, and never enlarges it',
  async (format) => {
    const file = await plain().toFormat(format).toBuffer();
    const photo = await upload(file, { 'content-type': 'application/json' });
    const { body } = await download(photo, 1600);
    expect(await sharp(body).metadata()).toMatchObject({ width: 320, height: 240 });
  },
);

it('reads grey, CMYK, 16-bit and very thin pictures, and keeps transparency', async () => {
  for (const picture of [
    plain().toColourspace('b-w').jpeg(),
    plain().toColourspace('cmyk').jpeg(),
    plain().toColourspace('rgb16').png(),
    plain(20_000, 1).png(),
    plain(1, 20_000).png(),
  ]) {
    expect((await download(await upload(await picture.toBuffer()), 160)).status).toBe(200);
  }
  const logo = await upload(await plain().ensureAlpha(0.5).png().toBuffer());
  expect((await sharp((await download(logo, 160)).body).metadata()).hasAlpha).toBe(true);
});

it('says what is wrong with a file that it refuses, and stores nothing', async () => {
  const whole = await plain(2000, 2000).jpeg().toBuffer();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const vast = await plain(8000, 7000).png({ compressionLevel: 1 }).toBuffer();
  const unreadable = [422, 'unreadable_image', /pas une image lisible/];
  const before = await catalogue.contents();

  for (const [file, status, code, message] of [
    [undefined, ...unreadable],
    [Buffer.from('Bonjour'), ...unreadable],
    [Buffer.from(svg), ...unreadable],
    [whole.subarray(0, whole.length / 2), ...unreadable],
    [HEIC_START, 422, 'heic_image', /HEIC/],
    [vast, 422, 'too_many_pixels', /52 mégapixels/],
    [Buffer.alloc(MAX_PHOTO_BYTES + 1), 413, 'payload_too_large', /15\sMo/],
  ]) {
    const headers = { 'content-type': 'image/jpeg' };
    expect(await catalogue.call(routes.addGalleryPhoto, { as, file, headers })).toMatchObject({
      status,
      body: { code, detail: expect.stringMatching(message) },
    });
  }
  expect(await catalogue.contents()).toEqual(before);
});

it('lets no cache keep the refusal of an unknown photo or width', async () => {
  const photo = await upload(await plain().png().toBuffer());
  for (const reply of [await download(photo, 161), await download({ id: as.providerId }, 160)]) {
    expect([reply.status, reply.headers.get('cache-control')]).toEqual([404, 'no-store']);
  }
});
