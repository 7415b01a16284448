import type { DynamicPricing, QuietPeriod, Slot } from '@belle-heure/contracts';
import { weekdayOf } from '@belle-heure/locale';
import { HOUR_MS } from '../availability/ranges';
import { instantAt } from '../availability/wall-time';

export interface Priced {
  listPriceCents: number;
  dynamicPricing?: DynamicPricing;
  /** Its lowest list price of the last 30 days, when it has one. */
  lowestPriceCents?: number | null;
}

export interface PricedVisit<Line extends Priced = Priced> {
  salon: { timeZone: string; quietPeriods: QuietPeriod[] };
  lines: Line[];
  homeVisit: { feeCents: number } | null;
}

/** A visit's start, and the establishment's date at that instant. */
export interface Moment {
  start: number;
  date: string;
}

type Totals = Pick<Slot, 'priceCents' | 'referencePriceCents'>;

export interface Quote<Line> extends Totals {
  lines: (Line & { priceCents: number })[];
}

function quietPercentage(
  { timeZone, quietPeriods }: PricedVisit['salon'],
  { start, date }: Moment,
): number {
  if (quietPeriods.length === 0) return 0;
  const weekday = weekdayOf(date);
  const current = quietPeriods.filter(
    (period) =>
      period.weekday === weekday &&
      instantAt(date, period.start, timeZone) <= start &&
      start < instantAt(date, period.end, timeZone),
  );
  return Math.max(0, ...current.map(({ discountPercentage }) => discountPercentage));
}

function discounted(line: Priced, quiet: number, leadMs: number): number {
  const { listPriceCents, dynamicPricing: rule } = line;
  if (!rule?.enabled) return listPriceCents;
  const lastMinute = leadMs <= rule.minHoursBefore * HOUR_MS ? rule.discountPercentage : 0;
  return Math.round((listPriceCents * (100 - Math.max(lastMinute, quiet))) / 100);
}

/** What a visit costs at one time. Showing a slot and charging a booking both come through here. */
export function totalsOf(visit: PricedVisit, moment: Moment, now: Date): Totals {
  const quiet = quietPercentage(visit.salon, moment);
  let priceCents = visit.homeVisit?.feeCents ?? 0;
  let reference = priceCents;
  for (const line of visit.lines) {
    priceCents += discounted(line, quiet, moment.start - now.getTime());
    reference += Math.min(line.listPriceCents, line.lowestPriceCents ?? Infinity);
  }
  return { priceCents, referencePriceCents: priceCents < reference ? reference : null };
}

/** The totals, with each line's share. */
export function quote<Line extends Priced>(
  visit: PricedVisit<Line>,
  moment: Moment,
  now: Date,
): Quote<Line> {
  const quiet = quietPercentage(visit.salon, moment);
  const lines = visit.lines.map((line) => ({
    ...line,
    priceCents: discounted(line, quiet, moment.start - now.getTime()),
  }));
  return { lines, ...totalsOf(visit, moment, now) };
}
