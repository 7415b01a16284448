import {
  MAX_ACCESS_NOTES_LENGTH,
  MAX_DESK_PRICE_CENTS,
  MAX_NOTES_LENGTH,
  MAX_SERVICES_PER_VISIT,
  MAX_TRAVEL_FEE_CENTS,
  MAX_TRAVEL_MINUTES,
  type ImportedAppointment,
} from '@belle-heure/contracts';
import { splitCsvList } from '@belle-heure/service-kit';
import { parseAmount } from '../values/amounts';
import { choiceIn } from '../values/choices';
import { parseMinutes } from '../values/durations';
import { DURATION_BOUNDS, readTimes } from './appointment-times';
import { readPerson } from './person';
import { oneLine, type RowReader } from './row-reader';
import { MAX_TITLE_LENGTH } from './service-row';
import {
  readCents,
  readInstant,
  readMinutes,
  readPostcode,
  readReference,
  readYesNo,
  within,
} from './typed-cells';

const PRICE_BOUNDS = [0, MAX_DESK_PRICE_CENTS] as const;

type Standing = Pick<ImportedAppointment, 'status' | 'cancelledBy'>;

const parseStanding = choiceIn<Standing>([
  [{ status: 'cancelled', cancelledBy: 'client' }, /^(annul|cancel).*(client|customer)/],
  [{ status: 'cancelled', cancelledBy: 'system' }, /^expir/],
  [{ status: 'cancelled', cancelledBy: 'professional' }, /annul|cancel|^refus|^declin|^supprim/],
  [
    { status: 'no_show', cancelledBy: null },
    /^absen|no ?show|(pas|non) (venu|honor|present)|lapin/,
  ],
  [
    { status: 'pending', cancelledBy: null },
    /attente|^a confirmer|non confirm|pending|^demand|^request|unconfirmed/,
  ],
  [
    { status: 'completed', cancelledBy: null },
    /^(termin|realis|effectu|honor|venu|encaiss|paye|fait|complet|done|paid)/,
  ],
  [
    { status: 'confirmed', cancelledBy: null },
    /^(confirm|valid|reserv|planifi|prevu|a venir|accept|new|nouveau|booked|arriv|started|en cours|ok)/,
  ],
]);

/** A `+` does not separate services: "Coupe + brushing" is often the name of one. */
function readServices(
  row: RowReader,
  whole: Pick<ImportedAppointment, 'durationMinutes' | 'priceCents'>,
): ImportedAppointment['services'] {
  const cells = row.stated('service');
  const titles = cells.flatMap(splitCsvList);
  if (titles.length > MAX_SERVICES_PER_VISIT) {
    row.reject(
      'service',
      cells.join(' '),
      `un rendez-vous en compte ${MAX_SERVICES_PER_VISIT} au plus.`,
    );
  }
  const each = (
    field: 'serviceDurations' | 'servicePrices',
    parse: (text: string) => number | null,
  ) =>
    row.parsed(
      field,
      (cell) => {
        const values = splitCsvList(cell).map(parse);
        return values.length === titles.length && !values.includes(null) ? values : null;
      },
      'une valeur par prestation est attendue, séparées par « | ».',
    );
  const durations = each('serviceDurations', (text) => within(DURATION_BOUNDS, parseMinutes(text)));
  const prices = each('servicePrices', (text) => within(PRICE_BOUNDS, parseAmount(text)));
  const alone = titles.length === 1 ? whole : null;
  return titles.map((title, index) => ({
    title: row.fit('service', MAX_TITLE_LENGTH, oneLine(title)),
    durationMinutes: durations?.[index] ?? alone?.durationMinutes ?? null,
    priceCents: prices?.[index] ?? alone?.priceCents ?? null,
  }));
}

/** An address alone is where the client lives, which does not make it a home visit. */
function readHomeVisit(row: RowReader): ImportedAppointment['homeVisit'] {
  if (!readYesNo(row, 'atHome')) return null;
  const street = row.fit('address', 200, oneLine(row.stated('address').join(', ')));
  const postcode = readPostcode(row);
  const city = row.line('city', 100);
  if (!street || !postcode || !city) {
    return row.warn(
      'atHome',
      'Oui',
      'il faut l’adresse, le code postal et la ville. Le rendez-vous est placé au salon.',
    );
  }
  return {
    address: { street, postcode, city },
    accessNotes: row.paragraphs('accessNotes', MAX_ACCESS_NOTES_LENGTH),
    feeCents: readCents(row, 'travelFee', [0, MAX_TRAVEL_FEE_CENTS]) ?? 0,
    travelMinutes: readMinutes(row, 'travelTime', [0, MAX_TRAVEL_MINUTES]) ?? 0,
  };
}

export function readAppointment(row: RowReader): ImportedAppointment {
  const { startsAt, durationMinutes } = readTimes(row);
  const { firstName, lastName, phone, email } = readPerson(row);
  const priceCents = readCents(row, 'price', PRICE_BOUNDS);
  const homeVisit = readHomeVisit(row);
  const withoutTravel = priceCents && Math.max(0, priceCents - (homeVisit?.feeCents ?? 0));
  const problem = 'les valeurs reconnues sont En attente, Confirmé, Terminé, Annulé et Absent.';
  const standing = row.parsed('status', parseStanding, problem);
  return {
    startsAt,
    durationMinutes,
    priceCents,
    firstName,
    lastName,
    phone,
    email,
    services: readServices(row, { durationMinutes, priceCents: withoutTravel }),
    staffName: row.stated('staff').length > 0 ? row.line('staff', 80) : null,
    status: standing?.status ?? null,
    cancelledBy: standing?.cancelledBy ?? null,
    teamNotes: row.paragraphs('notes', MAX_NOTES_LENGTH),
    clientNotes: row.paragraphs('clientNotes', MAX_NOTES_LENGTH),
    homeVisit,
    overlaps: false,
    createdAt: readInstant(row, 'createdAt'),
    clientReference: readReference(row, 'clientReference'),
    reference: readReference(row, 'reference'),
  };
}
