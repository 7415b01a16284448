import { MAX_BLOCK_LABEL_LENGTH, type AgendaDays } from '@belle-heure/contracts';
import { TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { binder, type FieldsProps } from './field-props';
import { TimingFields } from './timing-fields';
import type { TimingValues } from './timing-values';

export interface BlockValues extends TimingValues {
  label: string;
}

export function BlockFields({
  staff,
  ...form
}: FieldsProps<BlockValues> & Pick<AgendaDays, 'staff'>): ReactElement {
  return (
    <>
      <TextField
        label="Motif"
        optional
        placeholder="Déjeuner, formation…"
        hint="Les clients ne le voient pas, et ne peuvent pas réserver ce créneau."
        maxLength={MAX_BLOCK_LABEL_LENGTH}
        {...binder<BlockValues>(form)('label')}
      />
      <TimingFields {...form} staff={staff} />
    </>
  );
}
