import { CATEGORIES, newEstablishmentSchema } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Chip, ChipGroup, TextField } from '@belle-heure/ui';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { AccountFields } from './account-fields';
import { accountSchema } from './account-schema';
import { AuthForm } from './auth-form';
import styles from './auth-form.module.css';
import { useSignUp } from './use-sign-up';

const schema = accountSchema.extend({ establishment: newEstablishmentSchema });

export default function ProSignUpForm(): ReactElement {
  const { auth } = useShell();
  const form = useForm({ resolver: zodResolver(schema) });
  const { suggestion, ...signUp } = useSignUp(form, (account) => auth.signUpProfessional(account));
  const { register } = form;
  const errors = form.formState.errors.establishment;

  return (
    <FormProvider {...form}>
      <AuthForm {...signUp} submitLabel="Créer mon établissement">
        <h2>Votre établissement</h2>
        <TextField
          {...register('establishment.name')}
          label="Nom de l’établissement"
          autoComplete="organization"
          required
          error={errors?.name?.message}
        />
        <ChipGroup legend="Type d’établissement" error={errors?.types?.message}>
          {Object.values(CATEGORIES).map(({ slug, name }) => (
            <Chip key={slug} {...register('establishment.types')} value={slug} label={name} />
          ))}
        </ChipGroup>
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
          {...register('establishment.phone')}
          label="Téléphone"
          type="tel"
          autoComplete="tel"
          required
          error={errors?.phone?.message}
        />
        <h2>Vos identifiants</h2>
        <AccountFields suggestion={suggestion} />
      </AuthForm>
    </FormProvider>
  );
}
