import { isDate, MAX_REPEAT_WEEKS } from '@belle-heure/contracts';
import { addDays, formatDay } from '@belle-heure/locale';
import { SelectField, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { binder, type FieldsProps } from './field-props';
import styles from './forms.module.css';
import { repeatErrors, repeatOf, type RepeatValues } from './timing-values';

const INTERVALS = Array.from({ length: MAX_REPEAT_WEEKS }, (_, i) => i + 1);

export function RepeatFields({
  date,
  ...form
}: FieldsProps<RepeatValues> & { date: string }): ReactElement {
  const bind = binder(form);
  const repeat = repeatOf(form.values);
  const last =
    repeat && isDate(date) && !repeatErrors(form.values)['repeat.count']
      ? addDays(date, 7 * repeat.everyWeeks * (repeat.count - 1))
      : null;
  return (
    <div className={repeat && styles.wideAndNarrow}>
      <SelectField
        label="Répéter"
        hint={last && `Jusqu’au ${formatDay(last, 'full')}`}
        {...bind('everyWeeks', 'repeat.everyWeeks')}
      >
        <option value="">Non, une seule fois</option>
        {INTERVALS.map((weeks) => (
          <option key={weeks} value={weeks}>
            {weeks === 1 ? 'Chaque semaine' : `Toutes les ${weeks} semaines`}
          </option>
        ))}
      </SelectField>
      {repeat && (
        <TextField label="Fois en tout" inputMode="numeric" {...bind('count', 'repeat.count')} />
      )}
    </div>
  );
}
