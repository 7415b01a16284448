import type { StatisticsPeriod } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { axisTop, BarChart, datedBar, UNIT_HEADINGS } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { ChartSlot } from './chart-slot';
import { useStatistics } from './queries';

const WORDING = {
  booking: ['Rendez-vous pris, hors annulations', 'Le chiffre d’affaires n’a pas pu être chargé'],
  billing: ['Encaissé par la plateforme', 'Les encaissements n’ont pas pu être chargés'],
} as const;

interface RevenueChartProps {
  service: keyof typeof WORDING;
  period: StatisticsPeriod;
}

export function RevenueChart({ service, period }: RevenueChartProps): ReactElement {
  const query = useStatistics(`GET /api/${service}/admin/statistics/revenue`, period);
  const [title, errorTitle] = WORDING[service];
  return (
    <ChartSlot query={query} errorTitle={errorTitle}>
      {({ unit, buckets }) => (
        <BarChart
          title={title}
          total={formatEuros(buckets.reduce((sum, { cents }) => sum + cents, 0))}
          top={axisTop(buckets.map(({ cents }) => cents))}
          format={formatEuros}
          columns={[UNIT_HEADINGS[unit], 'Montant']}
          bars={buckets.map(({ from, cents }) => ({
            ...datedBar(unit, from),
            value: cents,
            cells: [formatEuros(cents)],
          }))}
        />
      )}
    </ChartSlot>
  );
}
