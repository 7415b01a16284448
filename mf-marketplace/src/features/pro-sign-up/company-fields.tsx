import { TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import type { Draft } from './draft';
import styles from './pro-sign-up.module.css';

export function CompanyFields(): ReactElement {
  const { register } = useFormContext<Draft>();
  const errors = useFormState<Draft>().errors.establishment;
  return (
    <>
      <TextField
        {...register('establishment.name')}
        label="Nom de l’établissement"
        autoComplete="organization"
        required
        error={errors?.name?.message}
      />
      <TextField
        {...register('establishment.address.street')}
        label="Adresse"
        autoComplete="address-line1"
        required
        hint="Si vous exercez uniquement à domicile, seule votre ville est affichée."
        error={errors?.address?.street?.message}
      />
      <div className={styles.town}>
        <TextField
          {...register('establishment.address.postcode')}
          label="Code postal"
          inputMode="numeric"
          autoComplete="postal-code"
          required
          error={errors?.address?.postcode?.message}
        />
        <TextField
          {...register('establishment.address.city')}
          label="Ville"
          autoComplete="address-level2"
          required
          error={errors?.address?.city?.message}
        />
      </div>
      <TextField
        {...register('establishment.email')}
        label="Email de l’établissement"
        type="email"
        autoComplete="email"
        required
        error={errors?.email?.message}
      />
      <TextField
        {...register('establishment.phone')}
        label="Téléphone"
        type="tel"
        autoComplete="tel"
        required
        error={errors?.phone?.message}
      />
      <TextField
        {...register('establishment.website')}
        label="Site web"
        optional
        inputMode="url"
        autoComplete="url"
        autoCapitalize="none"
        placeholder="mon-salon.fr"
        error={errors?.website?.message}
      />
    </>
  );
}
