import { Button, PasswordField, TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import styles from './auth-form.module.css';
import { useAccountRules, type Account } from './use-account-rules';

/** `suggestion` is a free username, offered after one that was taken. */
export function AccountFields({ suggestion }: { suggestion: string | undefined }): ReactElement {
  const { register, setValue, setFocus } = useFormContext<Account>();
  const { errors } = useFormState<Account>();
  const { passwordHint } = useAccountRules();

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
        hint={errors.password ? undefined : passwordHint}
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
    </>
  );
}
