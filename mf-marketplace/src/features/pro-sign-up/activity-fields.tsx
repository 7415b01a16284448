import { CATEGORIES, WORK_LOCATION_LABELS, WORKPLACE_TYPE_LABELS } from '@belle-heure/contracts';
import { Chip, ChipGroup, SelectField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { OptionList } from '../auth/option-list';
import { ReferralSourceField } from '../auth/referral-source-field';
import type { Draft } from './draft';

export function ActivityFields(): ReactElement {
  const { register } = useFormContext<Draft>();
  const errors = useFormState<Draft>().errors.establishment;
  return (
    <>
      <ChipGroup legend="Type d’établissement (un ou plusieurs)" error={errors?.types?.message}>
        {Object.values(CATEGORIES).map(({ slug, name }) => (
          <Chip key={slug} {...register('establishment.types')} value={slug} label={name} />
        ))}
      </ChipGroup>
      <SelectField {...register('establishment.workLocation')} label="Où exercez-vous ?" optional>
        <OptionList labels={WORK_LOCATION_LABELS} />
      </SelectField>
      <SelectField {...register('establishment.workplaceType')} label="Lieu de travail" optional>
        <OptionList labels={WORKPLACE_TYPE_LABELS} />
      </SelectField>
      <ReferralSourceField />
    </>
  );
}
