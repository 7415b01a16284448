export const DAY_MS = 86_400_000;

/** A date or a time as a file gives it. */
export interface Moment {
  /** What the clock shows, in milliseconds, counted as if it were in UTC. */
  wall: number;
  /** As the file names it. A date has none, and nor has a floating time. */
  zone?: string;
  date?: true;
}

/** Days follow the clocks when they change; the rest is elapsed time. */
export interface Duration {
  days: number;
  ms: number;
}

export interface Period {
  start: Moment;
  end?: Moment;
  duration?: Duration;
}

export interface Rule {
  /** Without its UNTIL, whose zone may not be that of the start. */
  text: string;
  until?: Moment;
}

export interface Entry extends Period {
  /** In the file, for messages. */
  line: number;
  showAs: 'busy' | 'free' | 'cancelled';
}

/** Replaces one occurrence of a series, or that one and all that follow. */
export interface Override extends Entry {
  replaces: Moment;
  andFollowing?: true;
}

/** An event, which may happen once. */
export interface Series extends Entry {
  rules?: Rule[];
  added?: Period[];
  excluded?: Moment[];
  overrides?: Override[];
}

/** When a zone changes from one offset to another. Times are those of the clock before it does. */
export interface Observance {
  from: number;
  to: number;
  onsets: number[];
  rule?: Rule;
}

/** All that is kept of an outside calendar: times, with no title, place, guest or identifier. */
export interface Outline {
  /** The calendar's own zone, for its floating times. */
  zone?: string;
  zones: { name: string; observances: Observance[] }[];
  series: Series[];
  /** The lines at which events that could not be read begin. */
  unreadable: number[];
}
