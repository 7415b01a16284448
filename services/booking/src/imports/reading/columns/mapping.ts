import {
  IMPORT_FIELDS,
  type ImportField,
  type ImportKind,
  type ImportMapping,
} from '@belle-heure/contracts';
import { invalidFields } from '@belle-heure/service-kit';
import { FIELD_OF_HEADING, plainHeading } from './headings';

/** Several columns of these add up. For any other field, the first is the guess. */
const REPEATABLE: (ImportField | null)[] = ['phone', 'email', 'notes', 'address'];

export function guessMapping(kind: ImportKind, headings: string[]): ImportMapping {
  const fields = headings.map(FIELD_OF_HEADING[kind]);
  const has = (field: ImportField): boolean => fields.includes(field);
  const rename = (from: ImportField, to: ImportField): void => {
    const column = fields.indexOf(from);
    if (column >= 0) fields[column] = to;
  };
  const named = (pattern: RegExp): number =>
    headings.findIndex((heading) => pattern.test(plainHeading(heading)));

  const bareName = named(/^(noms?|name)$/);
  if (kind !== 'services' && bareName >= 0 && !has('firstName') && !has('fullName')) {
    fields[bareName] = 'fullName';
  } else if (bareName >= 0 && named(/^(family|last) name$/) >= 0) fields[bareName] = 'fullName';
  // "Nom du client" beside "Prénom".
  if (has('firstName') && !has('lastName') && named(/^nom client/) >= 0)
    rename('fullName', 'lastName');
  // "Début" holds the day too.
  if (!has('date') && named(/^(debut|start( time)?)$/) >= 0) rename('time', 'date');
  // Google numbers a contact's addresses, where others number the lines of one.
  const otherAddress = (column: number): boolean =>
    /^address [2-9] - /i.test(headings[column] ?? '');
  return fields.map((field, column) =>
    (REPEATABLE.includes(field) || fields.indexOf(field) === column) && !otherAddress(column)
      ? field
      : null,
  );
}

export function parseMapping(kind: ImportKind, parameter: string): ImportMapping {
  return parameter.split(',').map((written) => {
    const name = written.trim();
    if (name === '-' || name === '') return null;
    if (Object.hasOwn(IMPORT_FIELDS[kind], name)) return name as ImportField;
    throw invalidFields({ mapping: ['Ce choix de colonnes ne convient pas à ce type d’import.'] });
  });
}

const NAME = { fields: ['firstName', 'lastName', 'fullName'], what: 'le nom du client' } as const;

const NEEDS: Record<ImportKind, { fields: readonly ImportField[]; what: string }[]> = {
  clients: [NAME],
  services: [
    { fields: ['title'], what: 'le nom de la prestation' },
    { fields: ['price'], what: 'le prix' },
  ],
  appointments: [{ fields: ['date'], what: 'la date' }, NAME],
  loyalty: [NAME, { fields: ['points'], what: 'les points' }],
};

/** What to tell someone whose mapping lacks a column that every row needs. */
export function missingColumns(kind: ImportKind, mapping: ImportMapping): string | null {
  const lacking = NEEDS[kind].filter(({ fields }) => !fields.some((f) => mapping.includes(f)));
  if (lacking.length === 0) return null;
  const what = lacking.map((need) => need.what).join(' ni ');
  return `Aucune colonne ne donne ${what}. Indiquez ce que contient chaque colonne.`;
}
