import { CATEGORIES, subTypeLabel } from '@belle-heure/contracts';
import { Chip, ChipGroup, SelectField, TextArea, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { FormSection } from '../forms/form-section';
import { PlaceFields } from './place-fields';
import type { ServiceFormValues } from './service-form-values';

const BY_NAME = Object.values(CATEGORIES).sort((a, b) => a.name.localeCompare(b.name, 'fr'));

function SubTypeChips({ subTypes }: { subTypes: readonly string[] }): ReactElement {
  const { field, fieldState } = useController<ServiceFormValues, 'subTypes'>({ name: 'subTypes' });
  const toggle = (subType: string, chosen: boolean): void =>
    field.onChange(
      subTypes.filter((one) => (one === subType ? chosen : field.value.includes(one))),
    );
  return (
    <ChipGroup legend="Spécialités" error={fieldState.error?.message}>
      {subTypes.map((subType) => (
        <Chip
          key={subType}
          label={subTypeLabel(subType)}
          checked={field.value.includes(subType)}
          onChange={({ target }) => toggle(subType, target.checked)}
        />
      ))}
    </ChipGroup>
  );
}

export function DescriptionFields(): ReactElement {
  const { register, control, formState } = useFormContext<ServiceFormValues>();
  const { errors } = formState;
  const category = useWatch({ control, name: 'category' });
  return (
    <FormSection title="Le service">
      <TextField
        label="Titre"
        placeholder="Coupe et brushing"
        required
        error={errors.title?.message}
        {...register('title')}
      />
      <SelectField
        label="Catégorie"
        optional
        error={errors.category?.message}
        {...register('category')}
      >
        <option value="">Aucune catégorie</option>
        {BY_NAME.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
      </SelectField>
      {category && <SubTypeChips subTypes={CATEGORIES[category].subTypes} />}
      <TextArea
        label="Description"
        placeholder="Ce que comprend le service, et à qui il s’adresse."
        required
        error={errors.description?.message}
        {...register('description')}
      />
      <PlaceFields />
    </FormSection>
  );
}
