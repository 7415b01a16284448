import { MAX_SERVICES, MAX_STAFF, type AcceptedRow, type ImportRow } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import { ApiError } from '@belle-heure/service-kit';

export interface Mention {
  name: string;
  rows: number;
  /** Whether any of those rows is more than a past appointment. */
  current: boolean;
}

/** What a file says that the salon may have to decide on. */
export interface Survey {
  accepted: number;
  rejected: number;
  coming: number;
  unassigned: number;
  staff: Mention[];
  services: Mention[];
}

/** The same for two spellings of a staff member or of a service. */
export function foldName(name: string): string {
  return foldText(name) || name;
}

function staffNamedIn(row: AcceptedRow): (string | null)[] {
  if ('staffName' in row) return [row.staffName];
  if ('staffNames' in row) return row.staffNames ?? [];
  return 'notes' in row ? row.notes.map(({ author }) => author) : [];
}

function mention(mentions: Map<string, Mention>, name: string, current: boolean): void {
  const key = foldName(name);
  const known = mentions.get(key) ?? { name, rows: 0, current };
  mentions.set(key, { name: known.name, rows: known.rows + 1, current: known.current || current });
}

export class Surveyor {
  private readonly counts = { accepted: 0, rejected: 0, coming: 0, unassigned: 0 };
  private readonly staff = new Map<string, Mention>();
  private readonly services = new Map<string, Mention>();

  constructor(private readonly now: Date) {}

  see(row: ImportRow): void {
    this.counts[row.rejection === null ? 'accepted' : 'rejected']++;
    if (row.rejection !== null) return;
    const current = !('startsAt' in row) || new Date(row.startsAt) > this.now;
    for (const name of new Set(staffNamedIn(row))) if (name) mention(this.staff, name, current);
    if (this.staff.size > MAX_STAFF) {
      const message = `Ce fichier cite plus de ${MAX_STAFF} collaborateurs. Vérifiez le choix des colonnes.`;
      throw new ApiError(422, 'too_many_staff', message);
    }
    if (!('startsAt' in row)) return;
    if (current && row.status !== 'cancelled') this.counts.coming++;
    if (row.staffName === null) this.counts.unassigned++;
    for (const { title } of row.services) mention(this.services, title, current);
  }

  result(): Survey {
    const ranked = (mentions: Map<string, Mention>): Mention[] =>
      [...mentions.values()].sort((a, b) => b.rows - a.rows).slice(0, MAX_SERVICES);
    return { ...this.counts, staff: ranked(this.staff), services: ranked(this.services) };
  }
}
