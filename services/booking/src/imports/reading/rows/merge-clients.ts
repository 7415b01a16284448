import { MAX_NOTES_PER_CLIENT, type ImportedClient } from '@belle-heure/contracts';
import { isInCapitals } from '../values/names';
import { contactNote } from './client-row';

type Name = Pick<ImportedClient, 'firstName' | 'lastName'>;

/** `Lœuillet` is better than `LŒUILLET` or `lœuillet`. */
function carelessWords({ firstName, lastName }: Name): number {
  return [firstName, lastName ?? ''].filter((name) => isInCapitals(name) || /^\p{Ll}+$/u.test(name))
    .length;
}

/** One person from two rows. The first wins, the second fills its blanks, and a refusal stands. */
export function mergeClients(first: ImportedClient, second: ImportedClient): ImportedClient {
  const { firstName, lastName } = carelessWords(second) < carelessWords(first) ? second : first;
  const spare = (['phone', 'email'] as const).flatMap((field) =>
    first[field] && second[field] && first[field] !== second[field]
      ? contactNote(second[field])
      : [],
  );
  const added = [...second.notes, ...spare].filter(
    (note) =>
      !first.notes.some((kept) => kept.text === note.text && kept.createdAt === note.createdAt),
  );
  const consents = [first.marketingConsent, second.marketingConsent];
  const { address, postcode } = first.address ? first : second;
  return {
    firstName,
    lastName,
    phone: first.phone ?? second.phone,
    email: first.email ?? second.email,
    birthday: first.birthday ?? second.birthday,
    address,
    postcode,
    notes: [...first.notes, ...added].slice(0, MAX_NOTES_PER_CLIENT),
    blocked: first.blocked || second.blocked,
    marketingConsent:
      consents.find((choice) => choice?.given === false) ?? consents.find(Boolean) ?? null,
    createdAt: first.createdAt ?? second.createdAt,
    reference: first.reference,
  };
}
