export const MAX_OUTSIDE_CALENDARS = 5;
export const MAX_CALENDAR_NAME_LENGTH = 40;
export const MAX_CALENDAR_BYTES = 10 * 1024 * 1024;
export const CALENDAR_TOO_HEAVY = 'Cet agenda dépasse 10 Mo. Exportez une période plus courte.';
export const CALENDAR_REFRESH_MINUTES = 30;
