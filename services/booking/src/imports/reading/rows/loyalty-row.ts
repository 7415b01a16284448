import type { ImportedLoyalty } from '@belle-heure/contracts';
import type { Choices } from '../values/choices';
import { readPerson } from './person';
import { Rejection, type RowReader } from './row-reader';
import { readCents, readChoice, readCount, readInstant, readReference } from './typed-cells';

const MAX_POINTS = 100_000_000;
const MAX_VISITS = 10_000;
const MAX_SPENT_CENTS = 100_000_000;

const TYPE_WORDS: Choices<ImportedLoyalty['type']> = [
  ['earn', /^(visite|gain|earn)/],
  ['bonus', /^bonus/],
  ['redeem', /^(recompense|utilis|redeem)/],
  ['adjustment', /^(correction|ajustement|adjust|solde)/],
];

export function readLoyalty(row: RowReader): ImportedLoyalty {
  const { firstName, lastName, phone, email } = readPerson(row);
  const points = readCount(row, 'points', [-MAX_POINTS, MAX_POINTS], 'reject');
  if (points === null) throw new Rejection('Le nombre de points manque.');
  const type = readChoice(row, 'type', TYPE_WORDS, 'Visite, Bonus, Récompense et Correction');
  return {
    firstName,
    lastName,
    phone,
    email,
    type: type ?? 'adjustment',
    description: row.paragraphs('description', 200)?.replaceAll('\n', ' ') ?? 'Solde repris',
    points,
    visits: readCount(row, 'visits', [-MAX_VISITS, MAX_VISITS]) ?? 0,
    spentCents: readCents(row, 'spent', [-MAX_SPENT_CENTS, MAX_SPENT_CENTS]) ?? 0,
    createdAt: readInstant(row, 'date'),
    clientReference: readReference(row, 'clientReference'),
    reference: readReference(row, 'reference'),
  };
}
