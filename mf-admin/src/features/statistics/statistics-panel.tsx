import {
  ACTIVITY_PERIOD_LABELS,
  DEFAULT_ACTIVITY_PERIOD,
  STATISTICS_PERIODS,
} from '@belle-heure/contracts';
import { Card, SelectField } from '@belle-heure/ui';
import { useIsFetching, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { ListBar } from '../list/list-bar';
import { Cards } from './cards';
import { STATISTICS } from './queries';
import { RevenueChart } from './revenue-chart';
import styles from './statistics.module.css';
import { StatusChart } from './status-chart';

export default function StatisticsPanel(): ReactElement {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const client = useQueryClient();
  const refreshing = useIsFetching({ queryKey: STATISTICS }) > 0;
  const period =
    STATISTICS_PERIODS.find((name) => name === params.get('period')) ?? DEFAULT_ACTIVITY_PERIOD;

  return (
    <div className={styles.statistics}>
      <ListBar
        count="À l’heure de Paris"
        refreshing={refreshing}
        onRefresh={() => void client.invalidateQueries({ queryKey: STATISTICS })}
      />
      <Cards />
      <SelectField
        label="Période des graphiques"
        className={styles.period}
        value={period}
        onChange={({ target }) => void navigate(`/admin/statistics?period=${target.value}`)}
      >
        {STATISTICS_PERIODS.map((name) => (
          <option key={name} value={name}>
            {ACTIVITY_PERIOD_LABELS[name]}
          </option>
        ))}
      </SelectField>
      <Card as="section" className={styles.panel}>
        <h2>Rendez-vous par statut</h2>
        <StatusChart period={period} />
      </Card>
      <Card as="section" className={styles.panel}>
        <h2>Évolution du chiffre d’affaires</h2>
        <div className={styles.pair}>
          <RevenueChart service="booking" period={period} />
          <RevenueChart service="billing" period={period} />
        </div>
      </Card>
    </div>
  );
}
