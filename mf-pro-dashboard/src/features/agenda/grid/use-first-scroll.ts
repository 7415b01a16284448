import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { Column } from '../geometry/columns';
import type { Span } from '../geometry/wall-minutes';

/** How much of what precedes stays in sight, in minutes. */
const LEAD_MINUTES = 20;

interface Shown {
  columns: Column[];
  hours: Span;
  today: string;
  now: number;
}

/** The earliest opening or card, if there is any. */
function firstUseOf(columns: Column[]): number | null {
  const starts = columns.flatMap(({ openings, cards }) => [...openings, ...cards]);
  return starts.length > 0 ? Math.min(...starts.map(({ start }) => start)) : null;
}

/** Opens on the present, or on the start of a day that has not begun; then holds still as hours are added. */
export function useFirstScroll(scroller: RefObject<HTMLElement | null>, shown: Shown): void {
  const previousStart = useRef<number>(null);
  useLayoutEffect(() => {
    const { columns, hours, today, now } = shown;
    const element = scroller.current;
    const drawn = element?.querySelectorAll<HTMLElement>('[data-column]');
    if (!element || !drawn?.[0] || previousStart.current === hours.start) return;
    const perMinute = drawn[0].offsetHeight / (hours.end - hours.start);

    if (previousStart.current === null) {
      const todays = drawn[columns.findIndex(({ date }) => date === today)];
      const opening = firstUseOf(columns) ?? hours.start + 60;
      const first = todays && now < hours.end ? Math.max(now - 30, opening) : opening;
      element.scrollTo({
        top: (first - LEAD_MINUTES - hours.start) * perMinute,
        left: (todays ?? drawn[0]).offsetLeft - drawn[0].offsetLeft,
      });
    } else {
      element.scrollBy(0, (previousStart.current - hours.start) * perMinute);
    }
    previousStart.current = hours.start;
  });
}
