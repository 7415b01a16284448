import { EXPERIENCE_LEVEL_LABELS, WORK_SCHEDULE_LABELS } from '@belle-heure/contracts';
import { Chip, ChipGroup, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import type { Draft } from './draft';

export function ExperienceFields(): ReactElement {
  const { register, control } = useFormContext<Draft>();
  const errors = useFormState<Draft>().errors.establishment;
  const isNew = useWatch({ control, name: 'establishment.experienceLevel' }) === 'en-creation';
  const level = register('establishment.experienceLevel', { deps: 'establishment.siret' });
  return (
    <>
      <ChipGroup legend="Depuis quand exercez-vous ?" error={errors?.experienceLevel?.message}>
        {Object.entries(EXPERIENCE_LEVEL_LABELS).map(([value, label]) => (
          <Chip key={value} type="radio" {...level} value={value} label={label} />
        ))}
      </ChipGroup>
      <TextField
        {...register('establishment.siret')}
        label="Numéro SIRET"
        inputMode="numeric"
        autoComplete="off"
        optional={isNew}
        required={!isNew}
        hint={
          isNew
            ? 'Vous pourrez l’ajouter plus tard, depuis votre espace.'
            : '14 chiffres. Pas encore immatriculé\u00a0? Choisissez «\u00a0En création\u00a0».'
        }
        error={errors?.siret?.message}
      />
      <ChipGroup legend="Rythme de travail" error={errors?.workSchedule?.message}>
        {Object.entries(WORK_SCHEDULE_LABELS).map(([value, label]) => (
          <Chip
            key={value}
            type="radio"
            {...register('establishment.workSchedule')}
            value={value}
            label={label}
          />
        ))}
      </ChipGroup>
    </>
  );
}
