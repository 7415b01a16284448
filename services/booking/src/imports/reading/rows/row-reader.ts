import {
  IMPORT_FIELDS,
  type DateOrder,
  type ImportField,
  type ImportKind,
  type ImportWarning,
  type NameOrder,
} from '@belle-heure/contracts';

/** What holds for every row of a file. */
export interface Reading {
  kind: ImportKind;
  headings: string[];
  /** The columns of each field, the most telling first. */
  columns: Map<ImportField, number[]>;
  dateOrder: DateOrder;
  nameOrder: NameOrder;
  timeZone: string;
  /** In that zone. */
  today: string;
}

/** Thrown to give up on a row. */
export class Rejection extends Error {}

/** What people and programs write for "nothing". */
const PLACEHOLDER =
  /^(\p{Pd}+|[/.?]|n\/?[ac]|null|néant|aucune?|inconnue?|non renseignée?|#n\/a)$/iu;
/** No date, price or choice is longer, so parsers need not fear a long text. */
const MAX_PARSED_LENGTH = 300;

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}

/** Without half of a surrogate pair at its end. */
export function cutTo(max: number, text: string): string {
  return text
    .slice(0, max)
    .replace(/\p{Cs}$/u, '')
    .trim();
}

export function quoted(text: string): string {
  return `«\u00a0${text.length > 60 ? `${oneLine(cutTo(60, text))}…` : oneLine(text)}\u00a0»`;
}

/** The cells of one row by field, and the warnings that reading them gives. */
export class RowReader {
  readonly warnings: ImportWarning[] = [];

  constructor(
    readonly reading: Reading,
    private readonly cells: string[],
  ) {}

  all(field: ImportField): string[] {
    const columns = this.reading.columns.get(field) ?? [];
    return columns.map((column) => this.cells[column] ?? '').filter(Boolean);
  }

  /** Without placeholders such as `-` and `N/A`. */
  stated(field: ImportField): string[] {
    return this.all(field).filter((text) => !PLACEHOLDER.test(text));
  }

  heading(field: ImportField): string {
    return this.reading.headings[this.reading.columns.get(field)?.[0] ?? -1] ?? '';
  }

  /** Names the field and quotes the cell: `Prix « sur devis » : …`. */
  about(field: ImportField, text: string, problem: string): string {
    const labels: Partial<Record<ImportField, string>> = IMPORT_FIELDS[this.reading.kind];
    return `${labels[field] ?? ''} ${quoted(text)}\u00a0: ${problem}`;
  }

  warn(field: ImportField, text: string, problem: string): null {
    this.warnings.push({ field, message: this.about(field, text, problem) });
    return null;
  }

  reject(field: ImportField, text: string, problem: string): never {
    throw new Rejection(this.about(field, text, problem));
  }

  fit(field: ImportField, max: number, text: string): string {
    if (text.length > max)
      this.warn(field, text, `seuls les ${max} premiers caractères sont gardés.`);
    return cutTo(max, text);
  }

  line(field: ImportField, max: number): string | null {
    return this.fit(field, max, oneLine(this.all(field)[0] ?? '')) || null;
  }

  paragraphs(field: ImportField, max: number): string | null {
    return this.fit(field, max, this.all(field).join('\n')) || null;
  }

  /** Null for an empty cell. One that the parser refuses is left out, with a warning. */
  parsed<Value>(
    field: ImportField,
    parse: (text: string) => Value | null,
    problem: string | ((text: string) => string),
    otherwise: 'warn' | 'reject' = 'warn',
  ): Value | null {
    const [text] = this.stated(field);
    if (text === undefined) return null;
    const value = text.length > MAX_PARSED_LENGTH ? null : parse(oneLine(text));
    if (value !== null) return value;
    const cause = typeof problem === 'string' ? problem : problem(text.slice(0, MAX_PARSED_LENGTH));
    if (otherwise === 'reject') this.reject(field, text, cause);
    return this.warn(field, text, `${cause} Cette valeur est ignorée.`);
  }
}
