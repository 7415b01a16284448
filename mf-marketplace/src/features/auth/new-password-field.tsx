import { PasswordField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { useAccountRules } from './use-account-rules';

interface NewPasswordFieldProps {
  /** Tells a password manager which of its entries to update. */
  email: string;
  field: UseFormRegisterReturn;
  error: string | undefined;
}

export function NewPasswordField({ email, field, error }: NewPasswordFieldProps): ReactElement {
  const { passwordHint } = useAccountRules();
  return (
    <>
      <input hidden readOnly type="email" autoComplete="username" value={email} />
      <PasswordField
        {...field}
        label="Nouveau mot de passe"
        autoComplete="new-password"
        required
        hint={error ? undefined : passwordHint}
        error={error}
      />
    </>
  );
}
