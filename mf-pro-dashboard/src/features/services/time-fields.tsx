import { DEFAULT_DURATION_MINUTES } from '@belle-heure/contracts';
import { Checkbox, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { FormSection } from '../forms/form-section';
import styles from '../forms/form.module.css';
import type { ServiceFormValues } from './service-form-values';
import { VisitDrawing } from './visit-drawing';

export function TimeFields(): ReactElement {
  const { register, control, formState } = useFormContext<ServiceFormValues>();
  const { errors } = formState;
  const waits = useWatch({ control, name: 'waiting.enabled' });
  return (
    <FormSection title="Dans l’agenda">
      <div className={styles.pair}>
        <TextField
          label="Durée"
          optional
          autoComplete="off"
          hint={`Par exemple\u00a0: 45 min ou 1 h 30. Sans indication, elle est de ${DEFAULT_DURATION_MINUTES}\u00a0minutes.`}
          error={errors.durationMinutes?.message}
          {...register('durationMinutes', { deps: 'waiting.minutes' })}
        />
        <TextField
          label="Remise en état"
          optional
          autoComplete="off"
          hint="Le temps gardé libre après le rendez-vous. Le client ne le voit pas."
          error={errors.cleanUpMinutes?.message}
          {...register('cleanUpMinutes')}
        />
      </div>
      <Checkbox
        label="Ce service comprend un temps de pose"
        hint="Pendant la pose, un autre client peut réserver."
        {...register('waiting.enabled')}
      />
      {waits && (
        <div className={styles.pair}>
          <TextField
            label="Travail avant la pose"
            autoComplete="off"
            hint="Par exemple : 30 min."
            error={errors.waiting?.afterMinutes?.message}
            {...register('waiting.afterMinutes', { deps: 'waiting.minutes' })}
          />
          <TextField
            label="Temps de pose"
            autoComplete="off"
            hint="Il fait partie de la durée du service."
            error={errors.waiting?.minutes?.message}
            {...register('waiting.minutes')}
          />
        </div>
      )}
      <VisitDrawing />
    </FormSection>
  );
}
