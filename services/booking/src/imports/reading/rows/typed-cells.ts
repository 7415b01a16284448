import { idSchema, type ImportField } from '@belle-heure/contracts';
import { formatEuros, parsePostcode } from '@belle-heure/locale';
import { instantAt } from '../../../availability/wall-time';
import { isAmbiguousAmount, parseAmount, parseCount } from '../values/amounts';
import { choiceIn, parseYesNo, type Choices } from '../values/choices';
import { orderShownBy, parseDate, type WrittenDate } from '../values/dates';
import { parseMinutes } from '../values/durations';
import { instantsAt } from '../values/instants';
import type { Reading, RowReader } from './row-reader';

type Otherwise = 'warn' | 'reject';
type Bounds = readonly [min: number, max: number];

export function within([min, max]: Bounds, value: number | null): number | null {
  return value !== null && value >= min && value <= max ? value : null;
}

export function readDate(
  row: RowReader,
  field: ImportField,
  otherwise?: Otherwise,
): WrittenDate | null {
  const { dateOrder: order, today } = row.reading;
  const latestYear = Number(today.slice(0, 4)) + (field === 'birthday' ? 0 : 20);
  const problem = (text: string): string => {
    const shown = orderShownBy(text);
    if (shown === null || shown === 'either' || shown === order) {
      return 'date illisible, incomplète ou qui n’existe pas (exemple : 03/04/2027).';
    }
    const [here, elsewhere] = order === 'day_first' ? ['mois', 'jour'] : ['jour', 'mois'];
    return `cette date commence par le ${here}, alors que le fichier est lu avec le ${elsewhere} en premier.`;
  };
  return row.parsed(field, (text) => parseDate(text, { order, latestYear }), problem, otherwise);
}

/** For a moment that is only recorded, where an hour more or less at a clock change harms nobody. */
export function toInstant(
  { date, time, offset }: WrittenDate,
  { timeZone }: Reading,
): string | null {
  const clock = time ?? '12:00';
  const instant = offset
    ? Date.parse(`${date}T${clock}${offset}`)
    : (instantsAt(date, clock, timeZone)[0] ?? instantAt(date, clock, timeZone));
  return Number.isNaN(instant) ? null : new Date(instant).toISOString();
}

export function readInstant(row: RowReader, field: ImportField): string | null {
  const written = readDate(row, field);
  return written && toInstant(written, row.reading);
}

export function readMinutes(
  row: RowReader,
  field: ImportField,
  bounds: Bounds,
  otherwise?: Otherwise,
): number | null {
  const unit = /\b(h|heures?|hours?)\b(?!:)/i.test(row.heading(field)) ? 'hours' : 'minutes';
  const problem = `une durée de ${bounds[0]} à ${bounds[1]} minutes est attendue, avec son unité (45 min, 1 h 30).`;
  return row.parsed(field, (text) => within(bounds, parseMinutes(text, unit)), problem, otherwise);
}

export function readCents(
  row: RowReader,
  field: ImportField,
  bounds: Bounds,
  otherwise?: Otherwise,
): number | null {
  const parse = (text: string): number | null => {
    const amount = text.replace(/^([aà] partir de|d[eè]s|from) /i, '');
    const cents = within(bounds, parseAmount(amount));
    if (cents !== null && amount !== text) row.warn(field, text, 'ce minimum devient le prix.');
    return cents;
  };
  const problem = (text: string): string =>
    isAmbiguousAmount(text)
      ? 'ce séparateur peut marquer les milliers ou les décimales. Écrivez 1234 ou 1,23.'
      : `un montant de ${formatEuros(bounds[1])} au plus est attendu (exemple : 28,50).`;
  return row.parsed(field, parse, problem, otherwise);
}

export function readCount(
  row: RowReader,
  field: ImportField,
  bounds: Bounds,
  otherwise?: Otherwise,
): number | null {
  const problem = (): string => {
    const [min, max] = bounds.map((bound) => bound.toLocaleString('fr-FR'));
    return `un nombre entier de ${min} à ${max} est attendu.`;
  };
  return row.parsed(field, (text) => within(bounds, parseCount(text)), problem, otherwise);
}

export function readYesNo(row: RowReader, field: ImportField): boolean | null {
  return row.parsed(field, parseYesNo, 'Oui ou Non est attendu.');
}

export function readChoice<Choice>(
  row: RowReader,
  field: ImportField,
  choices: Choices<Choice>,
  expected: string,
): Choice | null {
  return row.parsed(field, choiceIn(choices), `les valeurs reconnues sont ${expected}.`);
}

export function readPostcode(row: RowReader): string | null {
  const parse = (text: string): string | null =>
    parsePostcode(text.replace(/[.,]00?$|[.,](?=\d{3}$)/g, ''));
  return row.parsed('postcode', parse, 'un code postal français a 5 chiffres.');
}

export function readReference(row: RowReader, field: ImportField): string | null {
  const parse = (text: string): string | null => idSchema.safeParse(text).data ?? null;
  return row.parsed(field, parse, 'elle ne vient pas d’un export de Belle Heure.');
}
