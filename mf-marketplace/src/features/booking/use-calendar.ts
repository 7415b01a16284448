import type { Availability, DayPart, Slot } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import { useDeferredValue, useState } from 'react';
import { clampDate, lastDayOf, monthOf } from './months';
import { isNotKnownYet, useAvailability, type SlotSource } from './queries';

/** What the picker shows, once the establishment's today and horizon are known. */
export interface CalendarView extends Pick<
  Availability,
  'timeZone' | 'today' | 'lastBookableDate' | 'staff' | 'homeVisit'
> {
  month: string;
  /** Undefined while the month loads. */
  days: Availability['days'] | undefined;
  /** The selected day, if the month has one to offer. */
  date: string | undefined;
  slots: Slot[];
  /** The days of the month, and the parts of the selected day, that can only be waited for. */
  fullDates: string[];
  fullParts: DayPart[];
  /** The first day with a slot after a month that has none. */
  laterDate: string | null;
  fullyBooked: boolean;
}

interface Position {
  month: string;
  date: string;
  /** The day was chosen for its waiting list, and is not to be skipped for having no slot. */
  toWait?: boolean;
}

export interface Calendar {
  view: CalendarView | undefined;
  problem: 'not-known-yet' | 'failed' | undefined;
  showMonth: (month: string) => void;
  selectDate: (date: string) => void;
  reload: () => void;
}

/** Opens on the day of `awaitedSlot` if there is one, or else on the first day that has a slot. */
export function useCalendar(
  source: SlotSource,
  awaitedSlot: string | null,
  enabled = true,
  /** Given where a full day can be picked, with the one to open on. */
  waitingList?: { date: string | undefined },
): Calendar {
  const [position, setPosition] = useState<Position>();
  const coming = useAvailability(source, enabled ? {} : null);
  // Deferred, so that React draws the first month in short slices instead of one long task.
  const terms = useDeferredValue(coming.data);

  if (terms && !position) {
    const { timeZone, today, lastBookableDate, nextAvailableDate } = terms;
    const awaitedDate = awaitedSlot ? wallTimeIn(awaitedSlot, timeZone).date : '';
    const date =
      awaitedDate >= today && awaitedDate <= lastBookableDate
        ? awaitedDate
        : (nextAvailableDate ?? today);
    const wished = waitingList?.date;
    setPosition(
      wished && wished >= today && wished <= lastBookableDate
        ? { month: monthOf(wished), date: wished, toWait: true }
        : { month: monthOf(date), date },
    );
  }

  // The coming 31 days hold the rest of the current month; a later one is asked for by itself.
  const laterWindow =
    enabled && terms && position && position.month > terms.today
      ? {
          from: position.month,
          to: clampDate(lastDayOf(position.month), position.month, terms.lastBookableDate),
        }
      : null;
  const later = useAvailability(source, laterWindow);
  const shown = laterWindow ? later : coming;
  // The last answer holds the grid in place while another visit loads, but its times are not offered.
  const loaded = shown.isPlaceholderData || !enabled ? undefined : shown.data;

  let problem: Calendar['problem'];
  if (!loaded && shown.isError) problem = 'failed';
  else if (!loaded && isNotKnownYet(shown.failureReason)) problem = 'not-known-yet';

  const view = terms && position && viewOf(terms, position, loaded, waitingList !== undefined);
  return {
    view,
    problem,
    showMonth: (month) => setPosition({ month, date: position?.date ?? month }),
    selectDate: (date) =>
      setPosition({ month: monthOf(date), date, toWait: view?.fullDates.includes(date) }),
    reload: () => void shown.refetch(),
  };
}

function viewOf(
  terms: Availability,
  position: Position,
  loaded: Availability | undefined,
  canWait: boolean,
): CalendarView {
  const { timeZone, today, lastBookableDate } = terms;
  const month = clampDate(position.month, monthOf(today), monthOf(lastBookableDate));
  const days = loaded?.days.filter(
    ({ date, slots }) => monthOf(date) === month && slots.length > 0,
  );
  const isFull = ({ slots, fullParts }: Availability['days'][number]): boolean =>
    canWait && slots.length === 0 && fullParts !== undefined;
  const fullDays = loaded?.days.filter((one) => monthOf(one.date) === month && isFull(one)) ?? [];
  const day =
    fullDays.find(({ date }) => position.toWait && date === position.date) ??
    days?.find(({ date }) => date >= position.date) ??
    days?.[0];
  return {
    timeZone,
    today,
    lastBookableDate,
    staff: (loaded ?? terms).staff,
    homeVisit: terms.homeVisit,
    month,
    days,
    date: day?.date,
    slots: day?.slots ?? [],
    fullDates: fullDays.map(({ date }) => date),
    fullParts: (canWait && day?.fullParts) || [],
    laterDate: loaded?.nextAvailableDate ?? null,
    fullyBooked: terms.nextAvailableDate === null && !terms.days.some(isFull),
  };
}
