import {
  DESK_STEP_MINUTES,
  MAX_BLOCK_MINUTES,
  MAX_DESK_DURATION_MINUTES,
} from '@belle-heure/contracts';
import type { Card, Column, Entry } from './columns';
import { instantAt, type Span } from './wall-minutes';

export interface Place {
  column: Column;
  start: number;
  minutes: number;
}

/** An entry on its way, as it was when it was picked up: that is the version that a save names. */
export interface Move {
  entry: Entry;
  from: Place;
  to: Place;
}

export interface MoveChanges {
  startsAt?: string;
  staffId?: string;
  durationMinutes?: number;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const snap = (minutes: number, step = DESK_STEP_MINUTES): number =>
  Math.round(minutes / step) * step;

export function pickUp({ entry, start, minutes }: Card, column: Column): Move {
  const place = { column, start, minutes };
  return { entry, from: place, to: place };
}

export function shifted(move: Move, by: number, column: Column, hours: Span): Move {
  const { start } = move.to;
  const next = clamp(snap(start + by), hours.start, hours.end - DESK_STEP_MINUTES);
  return { ...move, to: { ...move.to, column, start: by === 0 ? start : next } };
}

export function stretched(move: Move, by: number): Move {
  if (by === 0) return move;
  const most = move.entry.kind === 'block' ? MAX_BLOCK_MINUTES : MAX_DESK_DURATION_MINUTES;
  const minutes = clamp(snap(move.to.minutes + by), DESK_STEP_MINUTES, most);
  return { ...move, to: { ...move.to, minutes } };
}

/** What to save, or null for an entry that is back where it was. */
export function changesOf({ from, to }: Move, timeZone: string): MoveChanges | null {
  const changes: MoveChanges = {};
  if (to.start !== from.start || to.column.date !== from.column.date) {
    changes.startsAt = instantAt(to.column.date, snap(to.start), timeZone);
  }
  if (to.column.staffId !== from.column.staffId) changes.staffId = to.column.staffId;
  if (to.minutes !== from.minutes) changes.durationMinutes = to.minutes;
  return Object.keys(changes).length > 0 ? changes : null;
}
