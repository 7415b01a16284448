import {
  catalogueRoutes,
  MAX_GALLERY_PHOTOS,
  PHOTO_WIDTHS,
  photoRoutes as routes,
} from '@belle-heure/contracts';
import { STORAGE } from '@belle-heure/service-kit';
import { expectBadInputRefused } from '@belle-heure/testing';
import { readdirSync } from 'node:fs';
import { catalogueUnderTest } from '../../test/catalogue';
import { plain } from '../../test/pictures';
import { UnusedPhotosSweep } from './unused-photos.sweep';

const { catalogue, openSalon, publish } = catalogueUnderTest();
let file;

beforeAll(async () => {
  file = await plain(40, 30).png().toBuffer();
});
afterEach(() => jest.restoreAllMocks());

const allFiles = () =>
  readdirSync(catalogue.env.FILES_DIR, { recursive: true }).filter((name) =>
    name.endsWith('.webp'),
  );
const filesOf = ({ id }) => allFiles().filter((name) => name.includes(id));
const add = (as) => catalogue.ok(routes.addGalleryPhoto, { as, file });
const galleryOf = ({ providerId: id }, query = {}) =>
  catalogue.ok(routes.listGallery, { params: { id }, query });

function sweepHoursLater() {
  catalogue.setClock('2027-03-01T10:00:00Z');
  return catalogue.running.app.get(UnusedPhotosSweep).run();
}

describe('a gallery', () => {
  it('lists its photos latest first, by page, without the logo', async () => {
    const as = await openSalon();
    const [first, second, third] = [await add(as), await add(as), await add(as)];
    await catalogue.ok(routes.setLogo, { as, file });
    expect(await galleryOf(as, { pageSize: 2 })).toMatchObject({
      items: [third, second],
      total: 3,
    });
    expect((await galleryOf(as, { pageSize: 2, page: 2 })).items).toEqual([first]);
  });

  it('is its owner’s alone to see once the establishment is unlisted', async () => {
    const as = await openSalon();
    const photo = await add(as);
    const params = { id: as.providerId };
    await catalogue.sql('UPDATE catalogue.establishment SET listed = false WHERE id = $1', [
      params.id,
    ]);
    expect((await catalogue.call(routes.listGallery, { params })).status).toBe(404);
    expect((await catalogue.ok(routes.listOwnGallery, { as })).items).toEqual([photo]);
  });

  it('loses a photo and its files when its owner deletes it, and nobody else', async () => {
    const [as, stranger] = [await openSalon(), await openSalon()];
    const params = await add(as);
    const refused = await catalogue.call(routes.deleteGalleryPhoto, { as: stranger, params });
    expect(refused.code).toBe('photo_not_found');
    expect(filesOf(params)).toHaveLength(PHOTO_WIDTHS.length);
    await catalogue.ok(routes.deleteGalleryPhoto, { as, params });
    expect([(await galleryOf(as)).total, filesOf(params)]).toEqual([0, []]);
  });

  it('gives its last place to one of several simultaneous uploads', async () => {
    const as = await openSalon();
    for (let count = 1; count < MAX_GALLERY_PHOTOS; count++) await add(as);
    const replies = await Promise.all(
      [1, 2, 3].map(() => catalogue.call(routes.addGalleryPhoto, { as, file })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    expect((await galleryOf(as)).total).toBe(MAX_GALLERY_PHOTOS);
  });
});

describe('a logo and a service’s image', () => {
  it('show in public, and lose their files when replaced or deleted', async () => {
    const as = await openSalon();
    const params = { id: (await publish(as)).id };
    const shown = () => catalogue.ok(catalogueRoutes.getService, { params });

    for (const [set, remove, pick] of [
      [routes.setLogo, routes.deleteLogo, (service) => service.provider.logo],
      [routes.setServiceImage, routes.deleteServiceImage, (service) => service.image],
    ]) {
      const first = await catalogue.ok(set, { as, params, file });
      const second = await catalogue.ok(set, { as, params, file });
      expect([pick(await shown()), filesOf(first)]).toEqual([second, []]);
      await catalogue.ok(remove, { as, params });
      await catalogue.ok(remove, { as, params });
      expect([pick(await shown()), filesOf(second)]).toEqual([null, []]);
    }
  });

  it('cannot be changed on someone else’s service', async () => {
    const params = { id: (await publish(await openSalon())).id };
    const as = await openSalon();
    expect((await catalogue.call(routes.setServiceImage, { as, params, file })).status).toBe(404);
    expect((await catalogue.call(routes.deleteServiceImage, { as, params })).status).toBe(404);
  });
});

describe('the sweep', () => {
  it('erases the image of a deleted service, and no photo in use', async () => {
    const as = await openSalon();
    const params = { id: (await publish(as)).id };
    const image = await catalogue.ok(routes.setServiceImage, { as, params, file });
    const kept = [await add(as), await catalogue.ok(routes.setLogo, { as, file })];
    await catalogue.ok(catalogueRoutes.deleteService, { as, params });
    await sweepHoursLater();
    expect(filesOf(image)).toEqual([]);
    expect(kept.flatMap(filesOf)).toHaveLength(2 * PHOTO_WIDTHS.length);
  });

  it('finishes a deletion that the storage had refused', async () => {
    const as = await openSalon();
    const params = await add(as);
    const outage = jest
      .spyOn(catalogue.running.app.get(STORAGE), 'delete')
      .mockRejectedValue(new Error('Down'));
    await catalogue.ok(routes.deleteGalleryPhoto, { as, params });
    expect([(await galleryOf(as)).total, filesOf(params).length]).toEqual([0, PHOTO_WIDTHS.length]);
    outage.mockRestore();
    await sweepHoursLater();
    expect(filesOf(params)).toEqual([]);
  });

  it('erases the files of an upload that was never put to use', async () => {
    await sweepHoursLater();
    catalogue.setClock('2027-03-01T07:00:00Z');
    const before = allFiles();
    const as = await catalogue.tokens.professional();
    expect((await catalogue.call(routes.setLogo, { as, file })).code).toBe(
      'establishment_not_ready',
    );
    await sweepHoursLater();
    expect(allFiles()).toEqual(before);
  });
});

it('refuses bad input, and stores nothing', async () => {
  const as = await openSalon();
  const photo = { id: (await add(as)).id };
  const service = { id: (await publish(as)).id };
  const query = { page: 1, pageSize: 6 };
  for (const [route, request] of [
    [routes.getPhoto, { params: { ...photo, width: 160 } }],
    [routes.listGallery, { params: { id: as.providerId }, query }],
    [routes.listOwnGallery, { as, query }],
    [routes.deleteGalleryPhoto, { as, params: photo }],
    [routes.setServiceImage, { as, params: service, file }],
    [routes.deleteServiceImage, { as, params: service }],
  ]) {
    await expectBadInputRefused(catalogue, route, request);
  }
});
