import {
  ACTIVITY_PERIOD_LABELS,
  ACTIVITY_PERIODS,
  DEFAULT_ACTIVITY_PERIOD,
} from '@belle-heure/contracts';
import { SelectField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { Loaded } from '../dashboard/loaded';
import { tabAddress } from '../dashboard/tab-address';
import { ActivityCharts } from './activity-charts';
import styles from './overview.module.css';
import { Part } from './part';
import { useActivity } from './queries';

export function ActivityPart(): ReactElement {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const period =
    ACTIVITY_PERIODS.find((name) => name === params.get('period')) ?? DEFAULT_ACTIVITY_PERIOD;
  const query = useActivity(period);
  const control = (
    <SelectField
      label="Période"
      className={styles.period}
      value={period}
      onChange={({ target }) => void navigate(tabAddress('overview', { period: target.value }))}
    >
      {ACTIVITY_PERIODS.map((name) => (
        <option key={name} value={name}>
          {ACTIVITY_PERIOD_LABELS[name]}
        </option>
      ))}
    </SelectField>
  );
  return (
    <Part title="Activité" control={control}>
      <div className={styles.activity}>
        <Loaded query={query} errorTitle="Votre activité n’a pas pu être chargée">
          {(activity) => (
            <ActivityCharts activity={activity} forecast={period === 'next_30_days'} />
          )}
        </Loaded>
      </div>
    </Part>
  );
}
