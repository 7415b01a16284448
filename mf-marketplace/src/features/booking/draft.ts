export const CONTACT_FIELDS = ['firstName', 'lastName', 'phone'] as const;
export type ContactField = (typeof CONTACT_FIELDS)[number];
export type Contact = Record<ContactField, string>;

/** What has been typed in the dialog. It outlives the dialog, for a second try on another slot. */
export interface Draft extends Partial<Contact> {
  notes: string;
}

export type DraftErrors = Partial<Record<keyof Draft, string>>;

const MISSING: Contact = {
  firstName: 'Veuillez saisir votre prénom.',
  lastName: 'Veuillez saisir votre nom.',
  phone: 'Veuillez saisir votre numéro de téléphone.',
};

/** The rest is checked by the server, which spares the dialog a phone numbering plan. */
export function missingFrom(contact: Contact): DraftErrors {
  const blank = CONTACT_FIELDS.filter((field) => contact[field].trim() === '');
  return Object.fromEntries(blank.map((field) => [field, MISSING[field]]));
}

export function draftErrorsFrom(fieldErrors: Record<string, string[]>): DraftErrors {
  const errors: DraftErrors = { notes: fieldErrors.notes?.[0] };
  for (const field of CONTACT_FIELDS) errors[field] = fieldErrors[`contact.${field}`]?.[0];
  return errors;
}
