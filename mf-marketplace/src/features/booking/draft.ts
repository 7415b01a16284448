import type { Address } from '@belle-heure/contracts';

export type Contact = Record<'firstName' | 'lastName' | 'phone', string>;

export interface Home {
  address: Address;
  accessNotes: string | null;
}

/** The private half of a client's choice. It outlives the dialog, for a second try on another slot. */
export interface Draft extends Partial<Contact> {
  notes: string;
  forRelative?: boolean;
  relativeFirstName?: string;
  relativeLastName?: string;
  home?: Home;
}

/** Each field of the confirmation, with its path in the request. */
const PATHS = {
  firstName: 'contact.firstName',
  lastName: 'contact.lastName',
  phone: 'contact.phone',
  relativeFirstName: 'bookedFor.firstName',
  relativeLastName: 'bookedFor.lastName',
  notes: 'notes',
};
export type DraftField = keyof typeof PATHS;
export type DraftErrors = Partial<Record<DraftField, string>>;

const MISSING: [DraftField, string][] = [
  ['firstName', 'Veuillez saisir votre prénom.'],
  ['lastName', 'Veuillez saisir votre nom.'],
  ['phone', 'Veuillez saisir votre numéro de téléphone.'],
  ['relativeFirstName', 'Veuillez saisir le prénom de la personne.'],
];

/** The rest is checked by the server, which spares the dialog a phone numbering plan. */
export function missingFrom(required: Partial<Record<DraftField, string>>): DraftErrors {
  return Object.fromEntries(MISSING.filter(([field]) => required[field]?.trim() === ''));
}

export function draftErrorsFrom(fieldErrors: Record<string, string[]>): DraftErrors {
  return Object.fromEntries(
    Object.entries(PATHS).map(([field, path]) => [field, fieldErrors[path]?.[0]]),
  );
}
