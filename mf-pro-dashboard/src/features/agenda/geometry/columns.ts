import type {
  AgendaBlock,
  AgendaBooking,
  AgendaDays,
  BookingPart,
  StaffDay,
} from '@belle-heure/contracts';
import { assignLanes, type Lane } from './lanes';
import { DAY_MINUTES, lengthOf, minuteOn, overlap, type Period, type Span } from './wall-minutes';

/** The least height of a card, in minutes: enough for one line of text. */
export const LEAST_DRAWN_MINUTES = 15;

export type Entry = ({ kind: 'booking' } & AgendaBooking) | ({ kind: 'block' } & AgendaBlock);

export interface Part extends Span {
  kind: BookingPart['kind'];
}

export interface Card {
  entry: Entry;
  start: number;
  minutes: number;
  /** Those that fall on the column's date, cut at midnight. */
  parts: Part[];
  lane: Lane;
  /** It lies in another booking's waiting time. */
  nested: boolean;
}

/** One person's day. */
export interface Column {
  key: string;
  date: string;
  staffId: string;
  /** Null for someone who works alone. */
  staffName: string | null;
  openings: Span[];
  absences: (Span & { label: string })[];
  holds: (Span & { kind: string; label: string })[];
  cards: Card[];
}

const ofKind = (parts: Part[], kind: Part['kind']): Part[] =>
  parts.filter((part) => part.kind === kind);

export const workOf = ({ parts }: Pick<Card, 'parts'>): Part[] => ofKind(parts, 'work');

function columnOf(agenda: AgendaDays, date: string, day: StaffDay): Column {
  const { staffId } = day;
  const minute = (instant: string): number => minuteOn(date, instant, agenda.timeZone);
  const onDate = <Item extends Period>(periods: Item[]): (Item & Span)[] =>
    periods
      .map((period) => ({
        ...period,
        start: Math.max(0, minute(period.startsAt)),
        end: Math.min(DAY_MINUTES, minute(period.endsAt)),
      }))
      .filter(({ start, end }) => start < end);

  const entries: Entry[] = [
    ...agenda.bookings
      .filter(({ staff }) => !staff || staff.id === staffId)
      .map((booking) => ({ ...booking, kind: 'booking' as const })),
    ...agenda.blocks
      .filter((block) => block.staffId === staffId)
      .map((block) => ({ ...block, kind: 'block' as const })),
  ];
  const loose = entries
    .map((entry) => ({
      entry,
      start: minute(entry.startsAt),
      minutes: lengthOf(entry),
      parts: onDate<BookingPart>(
        entry.kind === 'booking' ? entry.parts : [{ ...entry, kind: 'work' }],
      ),
    }))
    .filter((card) => workOf(card).length > 0)
    .sort((a, b) => a.start - b.start);
  const waits = loose.flatMap(({ parts }) => ofKind(parts, 'waiting'));
  const cards = assignLanes(loose, (card) =>
    workOf(card).map(({ start, end }) => ({
      start,
      end: Math.max(end, start + LEAST_DRAWN_MINUTES),
    })),
  ).map((card) => ({
    ...card,
    nested: workOf(card).some((work) => waits.some((wait) => overlap(work, wait))),
  }));

  const name = agenda.staff.find(({ id }) => id === staffId)?.name ?? null;
  return {
    key: `${date} ${staffId}`,
    date,
    staffId,
    staffName: agenda.staff.length > 1 ? name : null,
    openings: onDate(day.openings),
    absences: onDate(day.absences),
    // A booking service that is one release behind sends none.
    holds: onDate((day as Partial<StaffDay>).holds ?? []),
    cards,
  };
}

/** A column for each day and person. In a week, a day when nobody works takes a single one. */
export function columnsOf(agenda: AgendaDays, staffId?: string): Column[] {
  return agenda.days.flatMap(({ date, staff }) => {
    const columns = staff
      .filter((day) => !staffId || day.staffId === staffId)
      .map((day) => columnOf(agenda, date, day));
    const idle = columns.every(({ openings, cards }) => openings.length + cards.length === 0);
    return idle && agenda.days.length > 1 ? columns.slice(0, 1) : columns;
  });
}
