import { MAX_FACTOR_NAME_LENGTH, type FactorType } from '@belle-heure/contracts';
import type { ApiResponse } from '@belle-heure/remote-kit';
import { Chip, ChipGroup, PasswordField, TextField } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { AuthForm } from '../auth/auth-form';
import { useAuthAttempt } from '../auth/use-auth-attempt';
import { FACTOR_KINDS } from './factor-names';
import styles from './factors.module.css';
import { useFactorApi } from './use-factor-api';

export type Enrolled = ApiResponse<'POST /auth/v1/factors'>;

interface Fields {
  factor_type: FactorType;
  friendly_name: string;
  phone: string;
  current_password?: string;
}

const FIELD_OF_REFUSAL: Record<string, keyof Fields> = {
  mfa_factor_name_conflict: 'friendly_name',
  mfa_verified_factor_exists: 'phone',
  phone_not_supported: 'phone',
  wrong_password: 'current_password',
};

interface EnrolmentFormProps {
  types: FactorType[];
  onEnrolled: (factor: Enrolled) => void;
}

export function EnrolmentForm({ types, onEnrolled }: EnrolmentFormProps): ReactElement {
  const api = useFactorApi();
  const attempt = useAuthAttempt('Une erreur est survenue.');
  const { register, control, handleSubmit, setError, formState } = useForm<Fields>({
    defaultValues: { factor_type: 'totp' },
  });
  const { errors, isSubmitting } = formState;
  const type = useWatch({ control, name: 'factor_type' });
  const [asksPassword, setAsksPassword] = useState(false);

  async function enrol({ current_password, ...fields }: Fields): Promise<void> {
    // An abandoned attempt would keep its name, and its place among the ten.
    for (const { id, status } of (await api('GET /auth/v1/user')).factors) {
      if (status === 'unverified') await api('DELETE /auth/v1/factors/:id', { params: { id } });
    }
    const body = { ...fields, current_password: current_password || undefined };
    onEnrolled(await api('POST /auth/v1/factors', { body }));
  }

  const onSubmit = handleSubmit((fields) =>
    attempt.run(
      () => enrol(fields),
      ({ code, message, fieldErrors: { phone } }) => {
        const field = phone ? 'phone' : FIELD_OF_REFUSAL[code];
        if (field === 'current_password') setAsksPassword(true);
        if (field) setError(field, { message: phone?.[0] ?? message }, { shouldFocus: true });
        return field !== undefined;
      },
    ),
  );

  return (
    <AuthForm
      attempt={attempt}
      submitLabel="Continuer"
      submitting={isSubmitting}
      onSubmit={onSubmit}
    >
      {types.length > 1 && (
        <ChipGroup legend="Recevoir mes codes par">
          {types.map((value) => (
            <Chip
              key={value}
              {...register('factor_type')}
              type="radio"
              value={value}
              label={FACTOR_KINDS[value].label}
            />
          ))}
        </ChipGroup>
      )}
      {type === 'totp' ? (
        <p className={styles.muted}>
          Une application gratuite, comme Google Authenticator, Microsoft Authenticator ou Aegis,
          affiche vos codes, même sans réseau.
        </p>
      ) : (
        <TextField
          {...register('phone')}
          label="Numéro de mobile"
          type="tel"
          autoComplete="tel"
          required
          error={errors.phone?.message}
        />
      )}
      <TextField
        {...register('friendly_name')}
        label="Nom de l’appareil"
        hint="Pour le reconnaître dans votre liste."
        optional
        autoComplete="off"
        maxLength={MAX_FACTOR_NAME_LENGTH}
        error={errors.friendly_name?.message}
      />
      {asksPassword && (
        <PasswordField
          {...register('current_password')}
          label="Mot de passe actuel"
          autoComplete="current-password"
          required
          autoFocus
          error={errors.current_password?.message}
        />
      )}
    </AuthForm>
  );
}
