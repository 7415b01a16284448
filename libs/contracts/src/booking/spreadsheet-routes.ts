import { z } from 'zod';
import { idSchema, line } from '../http/fields';
import { route } from '../http/route';

const CSV = 'text/csv; charset=utf-8';
const BAD_YEAR = 'Une année entre 2000 et 2199 est attendue.';

const byYear = z.object({
  year: z.coerce
    .number<number | string>(BAD_YEAR)
    .int(BAD_YEAR)
    .min(2000, BAD_YEAR)
    .max(2199, BAD_YEAR)
    .optional()
    .describe('Every year, when missing'),
});

export const spreadsheetRoutes = {
  exportClients: route({
    method: 'GET',
    path: '/api/booking/pro/exports/clients',
    summary: 'The client file with its notes, as a CSV file that imports back',
    access: 'owner',
    download: CSV,
  }),
  exportAppointments: route({
    method: 'GET',
    path: '/api/booking/pro/exports/appointments',
    summary: 'The establishment’s bookings, as a CSV file that imports back',
    access: 'owner',
    query: byYear,
    download: CSV,
  }),
  exportLoyalty: route({
    method: 'GET',
    path: '/api/booking/pro/exports/loyalty',
    summary: 'The history of every loyalty card, as a CSV file that imports back',
    access: 'owner',
    query: byYear,
    download: CSV,
  }),
};

export const serviceSpreadsheetRoutes = {
  exportServices: route({
    method: 'POST',
    path: '/api/catalogue/pro/exports/services',
    summary: 'The establishment’s services, as a CSV file that imports back; nothing changes',
    access: 'owner',
    body: z.object({
      staff: z
        .array(z.object({ id: idSchema, name: line(200) }))
        .max(1000)
        .default([])
        .describe(
          'From /api/booking/pro/staff. Catalogue knows only ids, and writes those it cannot name',
        ),
    }),
    download: CSV,
  }),
};
