import { z } from 'zod';
import { idParams } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { MAX_GALLERY_PHOTOS, MAX_PHOTO_BYTES, PHOTO_TOO_HEAVY, PHOTO_TYPES } from './photo-limits';
import { PHOTO_WIDTHS } from './photo-url';
import { photoSchema } from './summaries';

export const photoUpload = {
  types: PHOTO_TYPES,
  maxBytes: MAX_PHOTO_BYTES,
  tooLarge: PHOTO_TOO_HEAVY,
};
const UNUSABLE = ['unreadable_image', 'heic_image', 'too_many_pixels'];
export const PHOTO_UPLOAD_ERRORS = { 422: UNUSABLE, 429: ['too_many_uploads'] };

export const photoRoutes = {
  getPhoto: route({
    method: 'GET',
    path: '/api/catalogue/photos/:id/:width',
    summary: 'A photo at one of its widths. What an address serves never changes',
    access: 'public',
    params: idParams.extend({ width: z.enum(PHOTO_WIDTHS.map(String)) }),
    download: 'image/webp',
  }),
  listGallery: route({
    method: 'GET',
    path: '/api/catalogue/establishments/:id/photos',
    summary: 'The gallery of a listed establishment, latest first',
    access: 'public',
    params: idParams,
    query: z.object(paging(MAX_GALLERY_PHOTOS)),
    response: pageOf(photoSchema),
    errors: { 404: ['establishment_not_found'] },
  }),
  listOwnGallery: route({
    method: 'GET',
    path: '/api/catalogue/pro/photos',
    summary: 'The gallery of the caller’s establishment, listed or not',
    access: 'owner',
    query: z.object(paging(MAX_GALLERY_PHOTOS)),
    response: pageOf(photoSchema),
  }),
  addGalleryPhoto: route({
    method: 'POST',
    path: '/api/catalogue/pro/photos',
    summary: `Add a photo to the gallery, which holds ${MAX_GALLERY_PHOTOS} at most`,
    access: 'owner',
    upload: photoUpload,
    status: 201,
    response: photoSchema,
    errors: { ...PHOTO_UPLOAD_ERRORS, 409: ['gallery_full'] },
  }),
  deleteGalleryPhoto: route({
    method: 'DELETE',
    path: '/api/catalogue/pro/photos/:id',
    summary: 'Delete a photo of the gallery',
    access: 'owner',
    params: idParams,
    errors: { 404: ['photo_not_found'] },
  }),
  setLogo: route({
    method: 'PUT',
    path: '/api/catalogue/pro/establishment/logo',
    summary: 'Set or replace the establishment’s logo',
    access: 'owner',
    upload: photoUpload,
    response: photoSchema,
    errors: { ...PHOTO_UPLOAD_ERRORS, 409: ['establishment_not_ready'] },
  }),
  deleteLogo: route({
    method: 'DELETE',
    path: '/api/catalogue/pro/establishment/logo',
    summary: 'Delete the establishment’s logo, if it has one',
    access: 'owner',
    errors: { 409: ['establishment_not_ready'] },
  }),
  setServiceImage: route({
    method: 'PUT',
    path: '/api/catalogue/pro/services/:id/image',
    summary: 'Set or replace a service’s image',
    access: 'owner',
    params: idParams,
    upload: photoUpload,
    response: photoSchema,
    errors: { ...PHOTO_UPLOAD_ERRORS, 404: ['service_not_found'] },
  }),
  deleteServiceImage: route({
    method: 'DELETE',
    path: '/api/catalogue/pro/services/:id/image',
    summary: 'Delete a service’s image, if it has one',
    access: 'owner',
    params: idParams,
    errors: { 404: ['service_not_found'] },
  }),
};
