import type { ImportedClient, ImportField } from '@belle-heure/contracts';
import {
  readEmail,
  readPhone,
  SHORTENED_NUMBER,
  splitEmails,
  splitPhones,
} from '../values/contacts';
import { splitName } from '../values/names';
import { oneLine, Rejection, type RowReader } from './row-reader';

const MAX_NAME_LENGTH = 80;
const MAX_CONTACTS = 10;
const TOTAL = /^((sous[- ])?tota(l|ux)( g[ée]n[ée]ral)?|grand total)( ?:.*| \d.*)?$/i;

export type Person = Pick<ImportedClient, 'firstName' | 'lastName' | 'phone' | 'email'>;

/** Refuses what is found in a name's column and is no name. */
export function requireName(row: RowReader, field: ImportField, name: string): void {
  if (/\n.*[;,\t].*[;,\t]|[;\t].*\n/.test(name.slice(0, 500))) {
    row.reject(field, name, 'un guillemet (") mal placé a réuni plusieurs lignes en une seule.');
  }
  if (row.all('reference').length > 0) return;
  if (TOTAL.test(name)) throw new Rejection('Cette ligne est un total.');
  if (!/[\p{L}\p{N}]/u.test(name)) row.reject(field, name, 'ce n’est pas un nom.');
}

function readName(row: RowReader): Pick<Person, 'firstName' | 'lastName'> {
  const field = (['firstName', 'fullName', 'lastName'] as const).find((f) => row.all(f).length > 0);
  if (!field) throw new Rejection('Le nom du client manque.');
  const [written = ''] = row.all(field);
  const [family = ''] = row.all('lastName');
  requireName(row, field, field === 'firstName' ? `${written} ${family}`.trim() : written);

  const name = oneLine(written);
  const [first, last] =
    field === 'fullName'
      ? splitName(row.fit(field, 2 * MAX_NAME_LENGTH, name), row.reading.nameOrder)
      : [name, field === 'firstName' ? oneLine(family) : ''];
  return {
    firstName: row.fit('firstName', MAX_NAME_LENGTH, first),
    lastName: row.fit('lastName', MAX_NAME_LENGTH, last) || null,
  };
}

function readContacts(
  row: RowReader,
  field: 'phone' | 'email',
  split: (cell: string) => string[],
  read: (text: string) => string | null,
): string[] {
  const problem = (text: string): string => {
    if (field === 'email') return 'cette adresse est invalide. Elle est ignorée.';
    return SHORTENED_NUMBER.test(text)
      ? 'le tableur a abrégé ce numéro. Passez la colonne au format Texte, puis refaites l’export.'
      : 'ce numéro est incomplet ou invalide. Il est ignoré.';
  };
  const written = row.stated(field).flatMap((cell) => split(cell.slice(0, 1000)));
  const found = written
    .slice(0, MAX_CONTACTS)
    .flatMap((text) => read(text) ?? row.warn(field, text, problem(text)) ?? []);
  return [...new Set(found)];
}

export function readPerson(row: RowReader): Person & { otherContacts: string[] } {
  const { firstName, lastName } = readName(row);
  const [phone = null, ...phones] = readContacts(row, 'phone', splitPhones, readPhone);
  const [email = null, ...emails] = readContacts(row, 'email', splitEmails, readEmail);
  return { firstName, lastName, phone, email, otherContacts: [...phones, ...emails] };
}
