import { DEFAULT_DURATION_MINUTES } from '@belle-heure/contracts';
import { TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormSection } from './form-section';
import type { ServiceFormValues } from './service-form-values';
import styles from './service-form.module.css';

export function PriceFields(): ReactElement {
  const { register, formState } = useFormContext<ServiceFormValues>();
  const { errors } = formState;
  return (
    <FormSection title="Tarif et temps">
      <div className={styles.pair}>
        <TextField
          label="Prix"
          inputMode="decimal"
          autoComplete="off"
          suffix="€"
          required
          hint="TTC, en euros. Par exemple : 28,50."
          error={errors.priceCents?.message}
          {...register('priceCents')}
        />
        <TextField
          label="Durée"
          optional
          autoComplete="off"
          hint={`Par exemple : 45 min ou 1 h 30. Sans indication, elle est de ${DEFAULT_DURATION_MINUTES}\u00a0minutes.`}
          error={errors.durationMinutes?.message}
          {...register('durationMinutes')}
        />
      </div>
    </FormSection>
  );
}
