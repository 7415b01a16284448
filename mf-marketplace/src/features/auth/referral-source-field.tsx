import { REFERRAL_SOURCE_LABELS } from '@belle-heure/contracts';
import { SelectField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { OptionList } from './option-list';

interface Values {
  referralSource: string;
}

export function ReferralSourceField(): ReactElement {
  const { register } = useFormContext<Values>();
  const { errors } = useFormState<Values>();
  return (
    <SelectField
      {...register('referralSource')}
      label="Comment nous avez-vous connus ?"
      required
      error={errors.referralSource?.message}
    >
      <OptionList labels={REFERRAL_SOURCE_LABELS} />
    </SelectField>
  );
}
