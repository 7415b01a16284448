import { routesByService, type Route } from '@belle-heure/contracts';
import { describeRoutes } from '@belle-heure/service-kit';
import { z } from 'zod';
import { inlineSchemas } from '../files/shared-schemas';
import { compareApi, type ApiDocument } from './compare-api';

const { createBooking: book, getAvailability: slots } = routesByService.booking;
const { addGalleryPhoto: photo } = routesByService.catalogue;

const documentOf = (routes) => inlineSchemas(describeRoutes('test', routes)) as ApiDocument;

function breaks(route: Route, change: Partial<Route>): string[] {
  const lines = compareApi(documentOf({ route }), documentOf({ route: { ...route, ...change } }));
  return lines.map((line) => line.replace(`${route.method} ${route.path} `, ''));
}

describe('a change to a real route', () => {
  // prettier-ignore
  it.each<[Route, Partial<Route>, string]>([
    [book, { path: '/api/booking/visits' }, 'was removed'],
    [book, { status: 200 }, 'reply 201: was removed'],
    [book, { access: 'owner' }, 'access: went from signed-in to owner'],
    [book, { response: book.response.omit({ totalCents: true }) }, 'reply 201.totalCents: was removed'],
    [book, { response: book.response.partial({ id: true }) }, 'reply 201.id: is now optional'],
    [book, { response: undefined }, 'reply 201: application/json was removed'],
    [book, { body: book.body.safeExtend({ coupon: z.string() }) }, 'body.coupon: is new and required'],
    [book, { errors: { ...book.errors, 409: book.errors[409].filter((code) => code !== 'slot_unavailable') } }, 'reply 409: the code slot_unavailable was removed'],
    [book, { headers: undefined }, 'header.idempotency-key: was removed'],
    [slots, { query: slots.query.safeExtend({ city: z.string() }) }, 'query.city: is new and required'],
    [slots, { body: z.object({}) }, 'body: is new and required'],
    [photo, { upload: { ...photo.upload, maxBytes: 9 } }, `body: its size limit went from ${photo.upload.maxBytes} to 9 bytes`],
    [photo, { upload: { ...photo.upload, types: photo.upload.types.filter((type) => type !== 'image/png') } }, 'body: image/png was removed'],
  ])('is named when it breaks a caller (%#)', (route, change, line) => {
    expect(breaks(route, change)).toEqual([line]);
  });

  it.each<[Route, Partial<Route>]>([
    [book, { summary: 'Reworded' }],
    [book, { access: 'public' }],
    [book, { response: book.response.extend({ coupon: z.string() }) }],
    [book, { body: book.body.safeExtend({ coupon: z.string().optional() }) }],
    [book, { errors: { ...book.errors, 409: ['coupon_spent', ...book.errors[409]] } }],
    [slots, { query: slots.query.safeExtend({ city: z.string().optional() }) }],
    [photo, { upload: { ...photo.upload, maxBytes: photo.upload.maxBytes * 2 } }],
  ])('passes when it only adds (%#)', (route, change) => {
    expect(breaks(route, change)).toEqual([]);
  });
});

it('passes a new route', () => {
  expect(compareApi(documentOf({ book }), documentOf({ book, slots }))).toEqual([]);
});
