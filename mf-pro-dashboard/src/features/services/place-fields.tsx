import { Checkbox, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { takesPlaceAtHome, type ServiceFormValues } from './service-form-values';

export function PlaceFields(): ReactElement {
  const { register, control, formState } = useFormContext<ServiceFormValues>();
  const { field } = useController({ control, name: 'atHome' });
  const category = useWatch({ control, name: 'category' });
  const atHome = takesPlaceAtHome({ atHome: field.value, category });
  return (
    <>
      <Checkbox
        label="Ce service a lieu chez le client"
        hint="Il donne son adresse en réservant. Votre zone et vos frais de déplacement se règlent dans l’onglet Établissement."
        checked={atHome}
        onChange={({ target }) => field.onChange(target.checked)}
      />
      {!atHome && (
        <TextField
          label="Lieu"
          optional
          hint="À remplir seulement si le service n’a pas lieu dans votre établissement."
          error={formState.errors.location?.message}
          {...register('location')}
        />
      )}
    </>
  );
}
