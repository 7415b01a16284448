import { IMPORT_FIELDS } from '@belle-heure/contracts';
import { formatPhone, parsePhone } from '@belle-heure/locale';
import type { CsvColumns } from '@belle-heure/service-kit';

export interface PersonRow {
  firstName: string;
  lastName: string | null;
  phone: string | null;
  email: string | null;
}

/** Spaces keep a spreadsheet from taking it for a number. */
function phoneCell(e164: string): string {
  const national = formatPhone(e164);
  return parsePhone(national) === e164 ? national : e164;
}

const { firstName, lastName, phone, email } = IMPORT_FIELDS.clients;

export const PERSON_COLUMNS: CsvColumns<PersonRow> = {
  [firstName]: (person) => person.firstName,
  [lastName]: (person) => person.lastName,
  [phone]: (person) => person.phone && phoneCell(person.phone),
  [email]: (person) => person.email,
};

/** Of the record `c`. */
export const PERSON_SELECTION = `c.first_name AS "firstName", c.last_name AS "lastName", c.phone, c.email`;
