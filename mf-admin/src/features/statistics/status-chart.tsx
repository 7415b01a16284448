import { BOOKING_STATUS_LABELS, type StatisticsPeriod } from '@belle-heure/contracts';
import { formatNumber } from '@belle-heure/locale';
import { axisTop, BarChart } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { ChartSlot } from './chart-slot';
import { useStatistics } from './queries';

export function StatusChart({ period }: { period: StatisticsPeriod }): ReactElement {
  const query = useStatistics('GET /api/booking/admin/statistics/statuses', period);
  return (
    <ChartSlot query={query} errorTitle="Les rendez-vous n’ont pas pu être chargés">
      {({ statuses }) => {
        const counts = statuses.map(({ count }) => count);
        return (
          <BarChart
            title="Rendez-vous de la période"
            total={formatNumber(counts.reduce((sum, count) => sum + count, 0))}
            top={axisTop(counts, 4)}
            format={formatNumber}
            columns={['Statut', 'Rendez-vous']}
            bars={statuses.map(({ status, count }) => ({
              label: BOOKING_STATUS_LABELS[status],
              tick: BOOKING_STATUS_LABELS[status],
              value: count,
              cells: [formatNumber(count)],
            }))}
          />
        );
      }}
    </ChartSlot>
  );
}
