import type { Activity, ActivityPeriod } from '@belle-heure/contracts';
import { addDays, eachDate } from '@belle-heure/locale';

/** Days, both included. */
export interface Period {
  from: string;
  to: string;
}

export interface Buckets extends Period {
  unit: Activity['unit'];
  buckets: Period[];
}

function days(from: string, to: string): Buckets {
  const buckets = eachDate(from, to).map((date) => ({ from: date, to: date }));
  return { from, to, unit: 'day', buckets };
}

/** The month in progress stops at today, or its days to come would lower its occupancy. */
function twelveMonths(today: string): Buckets {
  const [year, month] = [Number(today.slice(0, 4)), Number(today.slice(5, 7)) - 1];
  const first = (monthsAgo: number): string =>
    new Date(Date.UTC(year, month - monthsAgo)).toISOString().slice(0, 10);
  const buckets = Array.from({ length: 12 }, (_, index) => ({
    from: first(11 - index),
    to: index === 11 ? today : addDays(first(10 - index), -1),
  }));
  return { from: first(11), to: today, unit: 'month', buckets };
}

export function bucketsOf(period: ActivityPeriod, today: string): Buckets {
  switch (period) {
    case 'last_7_days':
      return days(addDays(today, -6), today);
    case 'last_30_days':
      return days(addDays(today, -29), today);
    case 'next_30_days':
      return days(today, addDays(today, 29));
    case 'last_12_months':
      return twelveMonths(today);
  }
}
