import { Checkbox, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { ServiceFormValues } from './service-form-values';
import styles from '../forms/form.module.css';

export function DynamicPricingFields(): ReactElement {
  const { register, control, formState } = useFormContext<ServiceFormValues>();
  const errors = formState.errors.dynamicPricing;
  const enabled = useWatch({ control, name: 'dynamicPricing.enabled' });
  return (
    <>
      <Checkbox
        label="Activer la tarification dynamique"
        hint="Le prix baisse de lui-même à la dernière minute, et pendant vos heures creuses."
        {...register('dynamicPricing.enabled')}
      />
      {enabled && (
        <div className={styles.pair}>
          <TextField
            label="Réduction"
            inputMode="numeric"
            suffix="%"
            hint="De 1 à 90 %."
            error={errors?.discountPercentage?.message}
            {...register('dynamicPricing.discountPercentage')}
          />
          <TextField
            label="Délai avant le rendez-vous"
            inputMode="numeric"
            suffix="h"
            hint="De 1 à 72 heures. Les créneaux qui commencent dans ce délai sont à prix réduit."
            error={errors?.minHoursBefore?.message}
            {...register('dynamicPricing.minHoursBefore')}
          />
        </div>
      )}
    </>
  );
}
