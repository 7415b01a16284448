import { WEEKDAY_LABELS, WEEKDAYS } from '@belle-heure/locale';
import { IconButton, SelectField, TextField } from '@belle-heure/ui';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import styles from './period-row.module.css';
import type { QuietFormValues } from './quiet-form-values';

export function PeriodRow({
  index,
  onRemove,
}: {
  index: number;
  onRemove: () => void;
}): ReactElement {
  const { register, formState } = useFormContext<QuietFormValues>();
  const errors = formState.errors.periods?.[index];
  return (
    <fieldset aria-label={`Période ${index + 1}`} className={styles.row}>
      <SelectField label="Jour" {...register(`periods.${index}.weekday`)}>
        {WEEKDAYS.map((weekday) => (
          <option key={weekday} value={weekday}>
            {WEEKDAY_LABELS[weekday]}
          </option>
        ))}
      </SelectField>
      <TextField
        label="Réduction"
        inputMode="numeric"
        suffix="%"
        error={errors?.discountPercentage?.message}
        {...register(`periods.${index}.discountPercentage`)}
      />
      <TextField
        label="Début"
        autoComplete="off"
        error={errors?.start?.message}
        {...register(`periods.${index}.start`, { deps: `periods.${index}.end` })}
      />
      <TextField
        label="Fin"
        autoComplete="off"
        error={errors?.end?.message}
        {...register(`periods.${index}.end`)}
      />
      <IconButton
        icon={Trash2}
        label={`Supprimer la période ${index + 1}`}
        className={styles.remove}
        onClick={onRemove}
      />
    </fieldset>
  );
}
