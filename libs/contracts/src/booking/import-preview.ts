import { z } from 'zod';
import { paging } from '../http/paging';
import { route } from '../http/route';
import {
  DATE_ORDERS,
  IMPORT_KINDS,
  IMPORT_TOO_HEAVY,
  MAX_IMPORT_BYTES,
  MAX_IMPORT_COLUMNS,
  NAME_ORDERS,
} from './import-fields';
import { importRowSchema, importWarningSchema } from './import-rows';

export const importUpload = {
  types: [
    'text/csv',
    'text/vcard',
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  ],
  maxBytes: MAX_IMPORT_BYTES,
  tooLarge: IMPORT_TOO_HEAVY,
};

/** Of every route that reads a file. */
export const IMPORT_FILE_ERRORS = {
  422: ['empty_file', 'unsupported_file', 'unreadable_file', 'file_too_large', 'sheet_not_found'],
  429: ['too_many_uploads'],
};

/** How to read a file, as query parameters. Whatever is left out is guessed. */
export const importOptionsSchema = z.object({
  kind: z.enum(IMPORT_KINDS, 'Indiquez ce que contient le fichier.'),
  mapping: z
    .string()
    .max(MAX_IMPORT_COLUMNS * 20)
    .optional()
    .describe('The field of each column in turn, `-` for none: `lastName,firstName,-,phone`'),
  sheet: z.string().max(100).optional().describe('The name of a workbook’s sheet'),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  nameOrder: z.enum(NAME_ORDERS).optional().describe('Of a name in one column'),
});
export type ImportOptions = z.infer<typeof importOptionsSchema>;

/** How a file was read. */
export const importLayoutSchema = z.object({
  format: z.enum(['csv', 'xlsx', 'vcard']),
  sheets: z.array(z.string()).describe('Empty unless it is a workbook'),
  sheet: z.string().nullable(),
  columns: z.array(
    z.object({
      header: z.string(),
      field: z.string().nullable().describe('Null for a column that is left out'),
      examples: z.array(z.string()).describe('Its first few values'),
    }),
  ),
  missing: z.string().nullable().describe('Which column is needed before any row can be read'),
  dateOrder: z.enum(DATE_ORDERS),
  nameOrder: z.enum(NAME_ORDERS).nullable().describe('Null unless names are in one column'),
  notices: z.array(importWarningSchema).describe('What had to be guessed about the whole file'),
  counts: z.object({
    rows: z.int().describe('Under the headings, and not empty: accepted, merged and rejected'),
    accepted: z.int(),
    merged: z.int(),
    rejected: z.int(),
    withWarnings: z.int().describe('Among the accepted'),
  }),
});
export type ImportLayout = z.infer<typeof importLayoutSchema>;

export const importPreviewSchema = importLayoutSchema.extend({
  kind: z.enum(IMPORT_KINDS),
  timeZone: z.string().describe('In which the file’s times were read'),
  items: z.array(importRowSchema),
  total: z.int(),
  page: z.int(),
  pageSize: z.int(),
});
export type ImportPreview = z.infer<typeof importPreviewSchema>;

export const importPreviewRoutes = {
  previewImport: route({
    method: 'POST',
    path: '/api/booking/pro/imports/preview',
    summary: 'The rows of a CSV, xlsx or vCard file as they are understood; nothing is stored',
    access: 'owner',
    query: importOptionsSchema.extend({
      ...paging(100),
      show: z.enum(['all', 'warnings', 'rejected']).default('all'),
    }),
    upload: importUpload,
    response: importPreviewSchema,
    errors: IMPORT_FILE_ERRORS,
  }),
};
