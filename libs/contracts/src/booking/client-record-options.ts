export const MAX_CLIENT_NOTE_LENGTH = 2000;
export const MAX_NOTES_PER_CLIENT = 500;
export const MAX_CLIENTS_PER_ESTABLISHMENT = 100_000;
export const MAX_CLIENT_SEARCH_LENGTH = 100;

/** How the establishment was told of a client's choice. */
export const CONSENT_SOURCES = ['in_person', 'phone', 'written'] as const;
export type ConsentSource = (typeof CONSENT_SOURCES)[number];
