import { splitAddress } from '@belle-heure/locale';
import { PlaceCombobox } from '@belle-heure/remote-kit';
import { Checkbox, TextField } from '@belle-heure/ui';
import type { ComponentProps, ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { FormSection } from '../forms/form-section';
import type { EstablishmentFormValues } from './establishment-form-values';
import styles from './establishment.module.css';

const PICKED = { shouldDirty: true, shouldValidate: true };

export function AddressFields(): ReactElement {
  const { register, setValue, control, formState } = useFormContext<EstablishmentFormValues>();
  const errors = formState.errors.address;
  const [types, isPrivate] = useWatch({ control, name: ['types', 'privateAddress'] });
  const onlyTravels = types.length > 0 && types.every((type) => type === 'domicile');

  function suggesting(
    part: 'street' | 'city',
    input: ComponentProps<'input'>,
  ): ComponentProps<'input'> {
    const { onChange, onBlur } = input;
    return { ...input, ...register(`address.${part}`, { onChange, onBlur }) };
  }

  function pickStreet({ value }: HTMLInputElement): void {
    const { street = value, postcode, city } = splitAddress(value);
    setValue('address.street', street, PICKED);
    if (postcode) setValue('address.postcode', postcode, PICKED);
    if (city) setValue('address.city', city, PICKED);
  }

  /** A commune's label may end with its arrondissement or its department. */
  function pickCity({ value }: HTMLInputElement): void {
    setValue('address.city', value.replace(/ (\d+er?|\(.+\))$/, ''), PICKED);
  }

  return (
    <FormSection
      title="Où vous trouver"
      headingLevel={3}
      description={
        onlyTravels
          ? 'Vous ne travaillez qu’à domicile\u00a0: votre rue et votre position exacte ne sont jamais montrées.'
          : isPrivate
            ? 'Votre page ne montre que votre commune, et la carte un point approximatif.'
            : 'Cette adresse figure sur votre page et sur la carte.'
      }
    >
      <PlaceCombobox only="address" onPick={pickStreet} className={styles.suggested}>
        {(input) => (
          <TextField
            label="Adresse"
            required
            error={errors?.street?.message}
            {...suggesting('street', input)}
          />
        )}
      </PlaceCombobox>
      <div className={styles.town}>
        <TextField
          label="Code postal"
          inputMode="numeric"
          autoComplete="postal-code"
          required
          error={errors?.postcode?.message}
          {...register('address.postcode')}
        />
        <PlaceCombobox only="commune" onPick={pickCity} className={styles.suggested}>
          {(input) => (
            <TextField
              label="Ville"
              required
              error={errors?.city?.message}
              {...suggesting('city', input)}
            />
          )}
        </PlaceCombobox>
      </div>
      {!onlyTravels && (
        <Checkbox
          label="C’est mon domicile&nbsp;: ne pas publier ma rue"
          hint="Elle ne figure alors ni sur le site ni dans les emails. Si vous recevez chez vous, donnez-la vous-même à vos clients."
          {...register('privateAddress')}
        />
      )}
    </FormSection>
  );
}
