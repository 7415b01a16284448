import type { Activity, ActivityBucket } from '@belle-heure/contracts';
import { formatDay, formatDuration, formatEuros, formatMonth } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { BarChart } from './bar-chart';
import styles from './overview.module.css';
import { formatPercent } from './percent';

const TICKS = {
  day: new Intl.DateTimeFormat('fr-FR', { day: '2-digit', month: '2-digit', timeZone: 'UTC' }),
  month: new Intl.DateTimeFormat('fr-FR', { month: 'short', timeZone: 'UTC' }),
};
const LEAST_TOP_CENTS = 10_000;

/** A round amount at or above the largest, whose half is round too. */
function topFor(amounts: number[]): number {
  const largest = Math.max(LEAST_TOP_CENTS, ...amounts);
  const step = 2 * 10 ** Math.floor(Math.log10(largest / 2));
  return Math.ceil(largest / step) * step;
}

const rate = (booked: number, open: number): string =>
  open > 0 ? formatPercent(booked / open) : 'Fermé';

interface ActivityChartsProps {
  activity: Activity;
  /** Of days to come, whose confirmed bookings count as revenue. */
  forecast: boolean;
}

export function ActivityCharts({ activity, forecast }: ActivityChartsProps): ReactElement {
  const { unit, buckets } = activity;
  const named = ({ from }: ActivityBucket): { label: string; tick: string } => ({
    label: unit === 'day' ? formatDay(from) : formatMonth(from),
    tick: TICKS[unit].format(new Date(from)),
  });
  const cents = (one: ActivityBucket): number =>
    one.revenueCents + (forecast ? one.expectedCents : 0);
  const total = (read: (one: ActivityBucket) => number): number =>
    buckets.reduce((sum, one) => sum + read(one), 0);
  const heading = unit === 'day' ? 'Jour' : 'Mois';

  return (
    <div className={styles.charts}>
      <BarChart
        title={forecast ? 'Chiffre d’affaires prévu' : 'Chiffre d’affaires réalisé'}
        total={formatEuros(total(cents))}
        top={topFor(buckets.map(cents))}
        format={formatEuros}
        columns={[heading, 'Montant']}
        bars={buckets.map((one) => ({
          ...named(one),
          value: cents(one),
          cells: [formatEuros(cents(one))],
        }))}
      />
      <BarChart
        title="Taux d’occupation"
        total={rate(
          total((one) => one.bookedMinutes),
          total((one) => one.openMinutes),
        )}
        top={1}
        format={formatPercent}
        columns={[heading, 'Taux', 'Réservé', 'Ouvert']}
        bars={buckets.map((one) => {
          const { bookedMinutes: booked, openMinutes: open } = one;
          const cells = [rate(booked, open), formatDuration(booked), formatDuration(open)];
          return { ...named(one), value: open > 0 ? booked / open : 0, cells };
        })}
      />
    </div>
  );
}
