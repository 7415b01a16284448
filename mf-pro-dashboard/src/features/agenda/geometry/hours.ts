import type { Column } from './columns';
import { DAY_MINUTES, type Span } from './wall-minutes';

const USUAL_DAY: Span = { start: 9 * 60, end: 18 * 60 };
const TAP_STEP_MINUTES = 15;

/** The whole hours that the grid shows: all that is open or booked, and a margin to drag into. */
export function hoursShown(columns: Column[]): Span {
  const spans = [
    USUAL_DAY,
    ...columns.flatMap(({ openings }) => openings),
    ...columns.flatMap(({ cards }) => cards.flatMap(({ parts }) => parts)),
  ];
  const first = Math.min(...spans.map(({ start }) => start));
  const last = Math.max(...spans.map(({ end }) => end));
  return {
    start: Math.max(0, (Math.floor(first / 60) - 1) * 60),
    end: Math.min(DAY_MINUTES, (Math.ceil(last / 60) + 1) * 60),
  };
}

/** What the openings, which are in order, leave of the hours shown. */
export function closedSpans({ openings }: Column, hours: Span): Span[] {
  return [...openings, { start: hours.end }]
    .map(({ start }, i) => ({ start: openings[i - 1]?.end ?? hours.start, end: start }))
    .filter(({ start, end }) => start < end);
}

/** The start meant by a tap: its quarter of an hour, or the later moment when the person is free. */
export function startAtTap({ cards, openings }: Column, minute: number): number {
  const freeFrom = [
    ...openings.map(({ start }) => start),
    ...cards.flatMap(({ parts }) =>
      parts.filter(({ kind }) => kind !== 'waiting').map(({ end }) => end),
    ),
  ].filter((moment) => moment <= minute);
  const quarter = Math.floor(minute / TAP_STEP_MINUTES) * TAP_STEP_MINUTES;
  return Math.ceil(Math.max(quarter, ...freeFrom) / 5) * 5;
}
