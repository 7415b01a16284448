import { WEEKDAYS } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { DayRow } from './day-row';
import styles from './hours.module.css';
import type { WeekDraft } from './use-week-draft';

export function WeekField(props: { draft: WeekDraft; offLabel: string }): ReactElement {
  const { scope } = props.draft;
  return (
    <div ref={scope} className={styles.week}>
      {WEEKDAYS.map((day) => (
        <DayRow key={day} day={day} {...props} />
      ))}
    </div>
  );
}
