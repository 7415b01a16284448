import { SERVICE_STATUS_LABELS, SERVICE_STATUSES } from '@belle-heure/contracts';
import { SelectField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormSection } from '../forms/form-section';
import type { ServiceFormValues } from './service-form-values';

export function StatusFields(): ReactElement {
  const { register, formState } = useFormContext<ServiceFormValues>();
  return (
    <FormSection title="Visibilité">
      <SelectField
        label="Statut"
        hint="Seul un service publié peut être trouvé et réservé. Les rendez-vous déjà pris sont conservés."
        error={formState.errors.status?.message}
        {...register('status')}
      >
        {SERVICE_STATUSES.map((status) => (
          <option key={status} value={status}>
            {SERVICE_STATUS_LABELS[status]}
          </option>
        ))}
      </SelectField>
    </FormSection>
  );
}
