export const ADMIN_PAGE_SIZE = 10;

/** A longer list has an estimated total, and is paged through this far only. */
export const MAX_COUNTED_ROWS = 10_000;

export const MAX_EXPORTED_ROWS = 100_000;

export const MAX_ADMIN_SEARCH_LENGTH = 100;

export const MAX_REASON_LENGTH = 500;

/** The console's days and months. */
export const ADMIN_TIME_ZONE = 'Europe/Paris';
