/** What an import can add, in the order in which undoing takes it back. */
export const IMPORTED_THINGS = [
  'appointment',
  'entry',
  'note',
  'detail',
  'client',
  'service',
  'staff',
] as const;
export type ImportedThing = (typeof IMPORTED_THINGS)[number];

export const IMPORT_STATUSES = ['draft', 'running', 'done', 'failed', 'undoing', 'undone'] as const;
export type ImportStatus = (typeof IMPORT_STATUSES)[number];

export const MAX_IMPORTS_PER_DAY = 50;
export const IMPORT_DRAFT_HOURS = 2;
export const IMPORT_REJECTION_DAYS = 30;
/** Of the unknown services in a file, how many the salon is asked about. */
export const MAX_SERVICE_QUESTIONS = 50;
