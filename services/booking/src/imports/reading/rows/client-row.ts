import {
  MAX_CLIENT_NOTE_LENGTH,
  MAX_NOTES_PER_CLIENT,
  type ConsentSource,
  type ImportedClient,
} from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import { splitNotes } from '../../notes-cell';
import type { Choices } from '../values/choices';
import { parseDate } from '../values/dates';
import { readPerson } from './person';
import { cutTo, oneLine, type RowReader } from './row-reader';
import {
  readChoice,
  readDate,
  readInstant,
  readPostcode,
  readReference,
  readYesNo,
  toInstant,
} from './typed-cells';

const MAX_ADDRESS_LENGTH = 320;

const SOURCES: Choices<ConsentSource> = [
  ['in_person', /personne|salon|person/],
  ['phone', /phone/],
  ['written', /ecrit|written|formulaire|mail/],
];

type Note = ImportedClient['notes'][number];

/** A record has one phone and one address, so any other is kept as a note. */
export function contactNote(contact: string): Note {
  const text = contact.includes('@')
    ? `Autre e-mail\u00a0: ${contact}`
    : `Autre téléphone\u00a0: ${formatPhone(contact)}`;
  return { text, author: null, createdAt: null };
}

function inPieces(text: string): string[] {
  const pieces: string[] = [];
  for (let rest = text.trim(); rest !== '';) {
    const piece = cutTo(MAX_CLIENT_NOTE_LENGTH, rest);
    pieces.push(piece);
    rest = rest.slice(piece.length).trim();
  }
  return pieces;
}

function readNotes(row: RowReader): Note[] {
  const written = row.stated('notes').flatMap(splitNotes).slice(0, MAX_NOTES_PER_CLIENT);
  return written.flatMap(({ when, author, text }) => {
    const date = when ? parseDate(when, { order: 'day_first', latestYear: 2099 }) : null;
    const createdAt = date && toInstant(date, row.reading);
    return inPieces(text).map((piece) => ({ text: piece, author, createdAt }));
  });
}

function readBirthday(row: RowReader): string | null {
  const date = readDate(row, 'birthday')?.date ?? null;
  if (date === null || date <= row.reading.today) return date;
  const [text = ''] = row.stated('birthday');
  return row.warn('birthday', text, 'elle est dans le futur. Cette valeur est ignorée.');
}

function readAddress(row: RowReader): Pick<ImportedClient, 'address' | 'postcode'> {
  const postcode = readPostcode(row);
  const street = row.stated('address').join(', ').replaceAll('\n', ', ');
  const town = postcode && street.includes(postcode) ? [] : [postcode, row.stated('city')[0]];
  const address = [street, town.filter(Boolean).join(' ')].filter(Boolean).join(', ');
  return { address: row.fit('address', MAX_ADDRESS_LENGTH, oneLine(address)) || null, postcode };
}

function readConsent(row: RowReader): ImportedClient['marketingConsent'] {
  const given = readYesNo(row, 'consent');
  if (given === null) return null;
  const source = readChoice(
    row,
    'consentSource',
    SOURCES,
    'En personne, Par téléphone et Par écrit',
  );
  return { given, source: source ?? 'written', at: readInstant(row, 'consentAt') };
}

export function readClient(row: RowReader): ImportedClient {
  const { firstName, lastName, phone, email, otherContacts } = readPerson(row);
  const birthday = readBirthday(row);
  const { address, postcode } = readAddress(row);
  return {
    firstName,
    lastName,
    phone,
    email,
    birthday,
    address,
    postcode,
    notes: [...readNotes(row), ...otherContacts.map(contactNote)].slice(0, MAX_NOTES_PER_CLIENT),
    blocked: readYesNo(row, 'blocked') ?? false,
    marketingConsent: readConsent(row),
    createdAt: readInstant(row, 'createdAt'),
    reference: readReference(row, 'reference'),
  };
}
