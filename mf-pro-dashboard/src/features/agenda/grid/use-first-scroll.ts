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

/** Opens on the present, or on the start of another day; then holds still as hours are added. */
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
      const opening = hours.start + 60;
      const first = todays && now < hours.end ? now - 30 : opening;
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
