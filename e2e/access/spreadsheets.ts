import { OWNERS } from './outcomes';
import type { Table } from './table';

/** Previewing a file, and exporting the salon's own. */
export const SPREADSHEETS: Table = {
  'POST /api/booking/pro/imports/preview': [
    OWNERS,
    () => ({ query: { kind: 'clients' }, file: 'Prénom;Nom\nZoé;Exemple' }),
  ],
  'GET /api/booking/pro/exports/clients': OWNERS,
  'GET /api/booking/pro/exports/appointments': OWNERS,
  'GET /api/booking/pro/exports/loyalty': OWNERS,
  'POST /api/catalogue/pro/exports/services': OWNERS,
};
