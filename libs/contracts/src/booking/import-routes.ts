import { z } from 'zod';
import { idSchema, line } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { IMPORT_FILE_ERRORS, importOptionsSchema, importUpload } from './import-preview';
import {
  importChoicesSchema,
  importOverlapSchema,
  importQuestionsSchema,
  importRejectionSchema,
  importRunSchema,
} from './import-run';

const ofOne = { access: 'owner', params: z.object({ id: idSchema }) } as const;
const NOT_FOUND = { 404: ['import_not_found'] };

export const importRoutes = {
  prepareImport: route({
    method: 'POST',
    path: '/api/booking/pro/imports',
    summary: 'Read a file into a draft, which changes nothing until it is started',
    access: 'owner',
    query: importOptionsSchema.extend({ fileName: line(200).optional() }),
    upload: importUpload,
    status: 201,
    response: importRunSchema,
    errors: {
      ...NOT_FOUND,
      409: ['establishment_not_ready'],
      422: [...IMPORT_FILE_ERRORS[422], 'missing_column', 'too_many_staff'],
      429: [...IMPORT_FILE_ERRORS[429], 'too_many_imports'],
    },
  }),
  listImports: route({
    method: 'GET',
    path: '/api/booking/pro/imports',
    summary: 'The imports that were started, latest first',
    access: 'owner',
    query: z.object(paging(10)),
    response: pageOf(importRunSchema),
  }),
  getImport: route({
    method: 'GET',
    path: '/api/booking/pro/imports/:id',
    summary: 'An import, with its progress and counts',
    ...ofOne,
    response: importRunSchema,
    errors: NOT_FOUND,
  }),
  discardImport: route({
    method: 'DELETE',
    path: '/api/booking/pro/imports/:id',
    summary: 'Drop a draft',
    ...ofOne,
    errors: { ...NOT_FOUND, 409: ['import_started'] },
  }),
  getImportQuestions: route({
    method: 'GET',
    path: '/api/booking/pro/imports/:id/questions',
    summary: 'The staff members and unknown services that a draft names',
    ...ofOne,
    response: importQuestionsSchema,
    errors: NOT_FOUND,
  }),
  startImport: route({
    method: 'POST',
    path: '/api/booking/pro/imports/:id/start',
    summary: 'Start a draft, which then runs in the background. A repeat changes nothing',
    ...ofOne,
    body: importChoicesSchema,
    response: importRunSchema,
    errors: {
      404: ['import_not_found', 'staff_not_found', 'service_not_found'],
      422: ['too_many_staff'],
      429: ['too_many_imports'],
    },
  }),
  undoImport: route({
    method: 'POST',
    path: '/api/booking/pro/imports/:id/undo',
    summary: 'Stop an import, and take back what has not been used or changed since',
    ...ofOne,
    response: importRunSchema,
    errors: { ...NOT_FOUND, 409: ['import_not_started'] },
  }),
  listImportOverlaps: route({
    method: 'GET',
    path: '/api/booking/pro/imports/:id/overlaps',
    summary: 'The coming appointments that an import placed over something else',
    ...ofOne,
    query: z.object(paging(10)),
    response: pageOf(importOverlapSchema),
    errors: NOT_FOUND,
  }),
  listImportRejections: route({
    method: 'GET',
    path: '/api/booking/pro/imports/:id/rejections',
    summary: 'The rows that an import rejected, with the reasons',
    ...ofOne,
    query: z.object(paging(10)),
    response: pageOf(importRejectionSchema),
    errors: NOT_FOUND,
  }),
  downloadImportRejections: route({
    method: 'GET',
    path: '/api/booking/pro/imports/:id/rejections/file',
    summary: 'The same as a CSV file, to correct and import again',
    ...ofOne,
    download: ['text/csv'],
    errors: NOT_FOUND,
  }),
};
