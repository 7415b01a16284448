import type { Activity, ActivityBucket } from '@belle-heure/contracts';
import { formatDuration, formatEuros } from '@belle-heure/locale';
import { axisTop, BarChart, datedBar, UNIT_HEADINGS } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './overview.module.css';
import { formatPercent } from './percent';

const rate = (booked: number, open: number): string =>
  open > 0 ? formatPercent(booked / open) : 'Fermé';

interface ActivityChartsProps {
  activity: Activity;
  /** Of days to come, whose confirmed bookings count as revenue. */
  forecast: boolean;
}

export function ActivityCharts({ activity, forecast }: ActivityChartsProps): ReactElement {
  const { unit, buckets } = activity;
  const cents = (one: ActivityBucket): number =>
    one.revenueCents + (forecast ? one.expectedCents : 0);
  const total = (read: (one: ActivityBucket) => number): number =>
    buckets.reduce((sum, one) => sum + read(one), 0);
  const heading = UNIT_HEADINGS[unit];

  return (
    <div className={styles.charts}>
      <BarChart
        title={forecast ? 'Chiffre d’affaires prévu' : 'Chiffre d’affaires réalisé'}
        total={formatEuros(total(cents))}
        top={axisTop(buckets.map(cents))}
        format={formatEuros}
        columns={[heading, 'Montant']}
        bars={buckets.map((one) => ({
          ...datedBar(unit, one.from),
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
          return { ...datedBar(unit, one.from), value: open > 0 ? booked / open : 0, cells };
        })}
      />
    </div>
  );
}
