import { MIN_PASSWORD_LENGTH, REFERRAL_SOURCE_LABELS } from '@belle-heure/contracts';
import { Button, PasswordField, SelectField, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import type { Account } from './account-schema';
import styles from './auth-form.module.css';
import { TermsConsent } from './terms-consent';

/** `suggestion` is a free username, offered after one that was taken. */
export function AccountFields({ suggestion }: { suggestion: string | undefined }): ReactElement {
  const { register, setValue, setFocus } = useFormContext<Account>();
  const { errors } = useFormState<Account>();

  function accept(username: string): void {
    setValue('username', username, { shouldValidate: true });
    setFocus('username');
  }

  return (
    <>
      <TextField
        {...register('email')}
        label="Adresse email"
        type="email"
        autoComplete="email"
        required
        error={errors.email?.message}
      />
      <PasswordField
        {...register('password')}
        label="Mot de passe"
        autoComplete="new-password"
        required
        hint={errors.password ? undefined : `${MIN_PASSWORD_LENGTH} caractères au minimum.`}
        error={errors.password?.message}
      />
      <TextField
        {...register('username')}
        label="Nom d'utilisateur"
        autoComplete="nickname"
        autoCapitalize="none"
        required
        error={errors.username?.message}
      />
      {suggestion && errors.username && (
        <Button
          variant="secondary"
          size="sm"
          onClick={() => accept(suggestion)}
          className={styles.suggestion}
        >
          Utiliser «&nbsp;{suggestion}&nbsp;»
        </Button>
      )}
      <SelectField
        {...register('referralSource')}
        label="Comment nous avez-vous connus ?"
        required
        error={errors.referralSource?.message}
      >
        <option value="">Choisir…</option>
        {Object.entries(REFERRAL_SOURCE_LABELS).map(([source, label]) => (
          <option key={source} value={source}>
            {label}
          </option>
        ))}
      </SelectField>
      <TermsConsent />
    </>
  );
}
