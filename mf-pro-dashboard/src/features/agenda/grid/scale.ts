import type { CSSProperties } from 'react';
import type { Span } from '../geometry/wall-minutes';

/** Places an element on the time axis. The stylesheets turn these minutes into lengths. */
export function spanStyle({ start, end }: Span): CSSProperties {
  return { '--start': start, '--end': end } as CSSProperties;
}

/** The minute at a height of the window, in an element that spans the hours shown. */
export function minuteAt(clientY: number, element: Element, hours: Span): number {
  const { top, height } = element.getBoundingClientRect();
  return hours.start + ((clientY - top) / height) * (hours.end - hours.start);
}
