import { passwordSchema, type AuthUser } from '@belle-heure/contracts';
import { useApi, useShell } from '@belle-heure/remote-kit';
import { FormDialog, PasswordField, TextField } from '@belle-heure/ui';
import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { AttemptAlerts } from '../auth/attempt-alerts';
import { NewPasswordField } from '../auth/new-password-field';
import { showByField } from '../auth/sign-up-refusal';
import { useAccountRules, type AccountSchema } from '../auth/use-account-rules';
import { useAuthAttempt } from '../auth/use-auth-attempt';
import { AUTH_USER_KEY } from './use-auth-user';

const WORDING = {
  password: { submitLabel: 'Enregistrer', done: 'Votre mot de passe a été modifié.' },
  email: { submitLabel: 'Envoyer le lien', done: 'Un lien a été envoyé à votre nouvelle adresse.' },
};

interface CredentialDialogProps {
  user: AuthUser;
  changes: keyof typeof WORDING;
  title: string;
  onClose: () => void;
}

function schemaFor({ user, changes }: CredentialDialogProps, accountSchema: AccountSchema) {
  const { email, password } = accountSchema.shape;
  const otherEmail = email.refine((typed) => typed !== user.email, 'C’est déjà votre adresse.');
  const absent = z.string().optional();
  return z.object({
    current_password: user.has_password ? passwordSchema : absent,
    email: changes === 'email' ? otherEmail : absent,
    password: changes === 'password' ? password : absent,
  });
}

export function CredentialDialog(props: CredentialDialogProps): ReactElement {
  const { user, changes, title, onClose } = props;
  const api = useApi();
  const { notify } = useShell();
  const queryClient = useQueryClient();
  const attempt = useAuthAttempt('Une erreur est survenue.');
  const { accountSchema } = useAccountRules();
  const form = useForm({ resolver: standardSchemaResolver(schemaFor(props, accountSchema)) });
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit((body) =>
    attempt.run(
      async () => {
        await api('PUT /auth/v1/user', { body });
        // Every section may have changed: a new password ends the other devices' sign-ins.
        await queryClient.invalidateQueries(changes === 'email' ? { queryKey: AUTH_USER_KEY } : {});
        notify({ tone: 'success', message: WORDING[changes].done });
        onClose();
      },
      (error) => showByField(form, error),
    ),
  );

  return (
    <FormDialog
      title={title}
      submitLabel={WORDING[changes].submitLabel}
      busy={isSubmitting}
      disabled={attempt.secondsToWait > 0}
      error={null}
      onSubmit={() => void submit()}
      onClose={onClose}
    >
      {changes === 'email' && (
        <TextField
          {...form.register('email')}
          label="Nouvelle adresse email"
          type="email"
          autoComplete="email"
          required
          hint="Elle remplacera l’actuelle une fois confirmée par le lien reçu."
          error={errors.email?.message}
        />
      )}
      {user.has_password && (
        <PasswordField
          {...form.register('current_password')}
          label="Mot de passe actuel"
          autoComplete="current-password"
          required
          error={errors.current_password?.message}
        />
      )}
      {changes === 'password' && (
        <NewPasswordField
          email={user.email}
          field={form.register('password')}
          error={errors.password?.message}
        />
      )}
      <AttemptAlerts {...attempt} />
    </FormDialog>
  );
}
