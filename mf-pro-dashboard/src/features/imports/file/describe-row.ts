import {
  BOOKING_STATUS_LABELS,
  CATEGORIES,
  SERVICE_STATUS_LABELS,
  type AcceptedRow,
  type ImportedAppointment,
  type ImportedClient,
  type ImportedLoyalty,
  type ImportedService,
} from '@belle-heure/contracts';
import {
  formatDate,
  formatDateTime,
  formatDay,
  formatDuration,
  formatEuros,
  formatNumber,
  formatPhone,
  plural,
} from '@belle-heure/locale';

type Parts = (string | false | null)[];
type Person = Pick<ImportedClient, 'firstName' | 'lastName' | 'phone' | 'email'>;

/** The last name in capitals, so that a file read in the wrong order shows at once. */
const nameOf = ({ firstName, lastName }: Person): string =>
  lastName ? `${firstName} ${lastName.toLocaleUpperCase('fr')}` : firstName;

const contactOf = ({ phone, email }: Person): Parts => [phone && formatPhone(phone), email];

function ofClient(row: ImportedClient): Parts {
  const consent = row.marketingConsent;
  return [
    ...contactOf(row),
    row.birthday && `naissance le ${formatDay(row.birthday, 'dated')}`,
    row.address,
    row.blocked && 'réservation en ligne bloquée',
    consent && (consent.given ? 'accepte les offres' : 'refuse les offres'),
    ...row.notes.map(({ text }) => `«\u00a0${text}\u00a0»`),
  ];
}

function ofService(row: ImportedService): Parts {
  return [
    formatDuration(row.durationMinutes),
    formatEuros(row.priceCents),
    row.waiting && `dont ${formatDuration(row.waiting.minutes)} de pose`,
    row.category && CATEGORIES[row.category].name,
    row.staffNames && `avec ${row.staffNames.join(', ')}`,
    row.atHome && 'à domicile',
    row.status && SERVICE_STATUS_LABELS[row.status],
  ];
}

function ofAppointment(row: ImportedAppointment, timeZone: string): Parts {
  return [
    formatDateTime(row.startsAt, timeZone, 'full'),
    row.services.map(({ title }) => title).join(' + '),
    row.durationMinutes !== null && formatDuration(row.durationMinutes),
    row.priceCents !== null && formatEuros(row.priceCents),
    row.staffName && `avec ${row.staffName}`,
    row.status && BOOKING_STATUS_LABELS[row.status],
    row.homeVisit && `à domicile, ${row.homeVisit.address.city}`,
    ...contactOf(row),
    ...[row.teamNotes, row.clientNotes].map((text) => text && `«\u00a0${text}\u00a0»`),
  ];
}

function ofEntry(row: ImportedLoyalty, timeZone: string): Parts {
  return [
    `${formatNumber(row.points)}\u00a0${Math.abs(row.points) < 2 ? 'point' : 'points'}`,
    row.description,
    row.visits > 0 && plural(row.visits, 'visite'),
    row.spentCents !== 0 && formatEuros(row.spentCents),
    row.createdAt && formatDate(row.createdAt, timeZone),
    ...contactOf(row),
  ];
}

function partsOf(row: AcceptedRow, timeZone: string): Parts {
  if ('title' in row) return ofService(row);
  if ('startsAt' in row) return ofAppointment(row, timeZone);
  return 'points' in row ? ofEntry(row, timeZone) : ofClient(row);
}

export function describeRow(row: AcceptedRow, timeZone: string): [title: string, details: string] {
  const title = 'title' in row ? row.title : nameOf(row);
  return [title, partsOf(row, timeZone).filter(Boolean).join(' · ')];
}
