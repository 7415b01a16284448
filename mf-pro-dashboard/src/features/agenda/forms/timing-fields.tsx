import { DESK_STEP_MINUTES, type AgendaDays } from '@belle-heure/contracts';
import { SelectField, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { binder, type FieldsProps } from './field-props';
import styles from './forms.module.css';
import type { TimingValues } from './timing-values';

interface TimingFieldsProps extends FieldsProps<TimingValues> {
  staff: AgendaDays['staff'];
  staffHint?: string;
}

export function TimingFields({ staff, staffHint, ...form }: TimingFieldsProps): ReactElement {
  const bind = binder(form);
  return (
    <div className={styles.pairs}>
      <TextField label="Date" type="date" {...bind('date')} />
      <TextField
        label="Heure"
        type="time"
        step={DESK_STEP_MINUTES * 60}
        {...bind('time', 'startsAt')}
      />
      <TextField label="Durée" autoComplete="off" {...bind('duration', 'durationMinutes')} />
      {staff.length > 1 && (
        <SelectField label="Avec" hint={staffHint} {...bind('staffId')}>
          {staff.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
    </div>
  );
}
