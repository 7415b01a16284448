import { TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormSection } from '../forms/form-section';
import styles from '../forms/form.module.css';
import { DynamicPricingFields } from './dynamic-pricing-fields';
import type { ServiceFormValues } from './service-form-values';

export function PriceFields(): ReactElement {
  const { register, formState } = useFormContext<ServiceFormValues>();
  return (
    <FormSection title="Tarif">
      <div className={styles.pair}>
        <TextField
          label="Prix"
          inputMode="decimal"
          autoComplete="off"
          suffix="€"
          required
          hint="TTC, en euros. Par exemple&nbsp;: 28,50."
          error={formState.errors.priceCents?.message}
          {...register('priceCents')}
        />
      </div>
      <DynamicPricingFields />
    </FormSection>
  );
}
