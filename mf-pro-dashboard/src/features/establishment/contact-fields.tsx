import { TextField } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { FormSection } from '../forms/form-section';
import styles from '../forms/form.module.css';
import type { EstablishmentFormValues } from './establishment-form-values';

const LINKS = [
  ['website', 'Site web', 'mon-salon.fr'],
  ['instagram', 'Instagram', 'instagram.com/mon-salon'],
  ['facebook', 'Facebook', 'facebook.com/mon-salon'],
] as const;

export function ContactFields(): ReactElement {
  const { register, formState } = useFormContext<EstablishmentFormValues>();
  const { errors } = formState;
  return (
    <FormSection title="Contact et liens" headingLevel={3}>
      <div className={styles.pair}>
        <TextField
          label="Téléphone"
          type="tel"
          required
          hint="Il figure sur votre page."
          error={errors.phone?.message}
          {...register('phone')}
        />
        <TextField
          label="Email de l’établissement"
          type="email"
          required
          hint="Il n’est pas public."
          error={errors.email?.message}
          {...register('email')}
        />
      </div>
      {LINKS.map(([name, label, placeholder]) => (
        <TextField
          key={name}
          label={label}
          optional
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          placeholder={placeholder}
          error={errors[name]?.message}
          {...register(name)}
        />
      ))}
    </FormSection>
  );
}
