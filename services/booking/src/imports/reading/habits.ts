import type {
  DateOrder,
  ImportField,
  ImportOptions,
  ImportWarning,
  NameOrder,
} from '@belle-heure/contracts';
import { plainHeading } from './columns/headings';
import type { TableRow } from './formats/table';
import { oneLine, quoted } from './rows/row-reader';
import { orderShownBy } from './values/dates';
import { nameOrderShownBy } from './values/names';

const DATE_FIELDS: ImportField[] = ['date', 'birthday', 'createdAt', 'consentAt'];

/** How often each way of writing was seen, and where first. */
class Sightings<Way> {
  private readonly seen = new Map<Way, { count: number; field: ImportField; where: string }>();

  add(way: Way | null, field: ImportField, text: string, line: number): void {
    if (way === null) return;
    const known = this.seen.get(way);
    if (known) known.count += 1;
    else this.seen.set(way, { count: 1, field, where: `${quoted(text)} (ligne ${line})` });
  }

  count(way: Way): number {
    return this.seen.get(way)?.count ?? 0;
  }

  notice(way: Way, message: (where: string) => string): ImportWarning[] {
    const first = this.seen.get(way);
    return first ? [{ field: first.field, message: message(first.where) }] : [];
  }
}

/** What one cell leaves open, the rest of its file often settles: the order of dates and of names. */
export class Habits {
  private readonly dates = new Sightings<DateOrder | 'either'>();
  private readonly names = new Sightings<NameOrder | 'either'>();
  /** Whether any name had to be split. */
  splitsNames = false;

  constructor(
    private readonly columns: Map<ImportField, number[]>,
    private readonly headings: string[],
  ) {}

  watch({ line, cells }: TableRow): void {
    const cell = (field: ImportField): string => cells[this.columns.get(field)?.[0] ?? -1] ?? '';
    for (const field of DATE_FIELDS) {
      const text = cell(field);
      if (text) this.dates.add(orderShownBy(text), field, text, line);
    }
    const name = cell('firstName') ? '' : oneLine(cell('fullName').slice(0, 160));
    if (!name) return;
    this.splitsNames = true;
    this.names.add(nameOrderShownBy(name), 'fullName', name, line);
  }

  dateOrder({ dateOrder }: ImportOptions): [DateOrder, ImportWarning[]] {
    if (dateOrder) return [dateOrder, []];
    const { dates } = this;
    if (dates.count('month_first') > dates.count('day_first')) {
      const american = (where: string): string =>
        `Les dates sont lues à l’américaine, le mois avant le jour, à cause de ${where}. Changez l’ordre des dates si c’est une erreur.`;
      return ['month_first', dates.notice('month_first', american)];
    }
    const open = (where: string): string =>
      `Une date comme ${where} peut se lire de deux façons. Elle est lue à la française, le jour avant le mois. Changez l’ordre des dates si le fichier est américain.`;
    return ['day_first', dates.count('day_first') > 0 ? [] : dates.notice('either', open)];
  }

  nameOrder({ nameOrder }: ImportOptions): [NameOrder, ImportWarning[]] {
    if (nameOrder) return [nameOrder, []];
    const heading = plainHeading(this.headings[this.columns.get('fullName')?.[0] ?? -1] ?? '');
    if (/^noms? prenom/.test(heading)) return ['last_first', []];
    if (/^prenoms? nom/.test(heading)) return ['first_last', []];
    const { names } = this;
    const reversed = names.count('last_first') > names.count('first_last');
    const open = (where: string): string =>
      `Dans un nom comme ${where}, le prénom est lu en ${reversed ? 'dernier' : 'premier'}. Changez l’ordre des noms si c’est l’inverse.`;
    return [reversed ? 'last_first' : 'first_last', names.notice('either', open)];
  }
}
