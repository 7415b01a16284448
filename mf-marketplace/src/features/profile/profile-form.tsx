import {
  CIVILITIES,
  CIVILITY_LABELS,
  SOCIAL_NETWORK_LABELS,
  SOCIAL_NETWORKS,
  type Civility,
  type Profile,
} from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import { ApiError, PlaceCombobox, useApi, useServerForm, useShell } from '@belle-heure/remote-kit';
import { Alert, Button, ButtonLink, Card, SelectField, TextField } from '@belle-heure/ui';
import { useRef, useState, type ReactElement } from 'react';
import { suggestedUsername } from '../auth/sign-up-refusal';
import styles from './profile.module.css';
import { useKeepProfile } from './use-keep-profile';

export function ProfileForm({ profile }: { profile: Profile }): ReactElement {
  const api = useApi();
  const { auth, navigate, notify } = useShell();
  const keep = useKeepProfile();
  const usernameInput = useRef<HTMLInputElement>(null);
  const [suggestion, setSuggestion] = useState<string>();

  const form = useServerForm(async (values) => {
    const { username, civility, firstName, lastName, address, phone, ...socialLinks } = values;
    const names = { username, civility: civility as Civility, firstName, lastName };
    setSuggestion(undefined);
    const saved = await api('PATCH /api/identity/me', {
      body: { ...names, address, phone, socialLinks },
    }).catch((error: unknown) => {
      if (error instanceof ApiError) setSuggestion(suggestedUsername(error));
      throw error;
    });
    keep(saved);
    // The token carries the username. Should this fail, the next refresh brings it.
    if (saved.username !== profile.username) void auth.refresh().catch(() => undefined);
    notify({ tone: 'success', message: 'Profil enregistré' });
    navigate('/profile');
  });

  const field = (
    name: 'username' | 'civility' | 'firstName' | 'lastName' | 'address' | 'phone',
  ) => ({
    name,
    required: true,
    defaultValue: profile[name] ?? '',
    error: form.errorOf(name),
  });

  function takeSuggestion(): void {
    const input = usernameInput.current;
    if (!input || !suggestion) return;
    input.value = suggestion;
    input.form?.requestSubmit();
  }

  return (
    <form {...form.formProps} className={styles.form}>
      <Card as="section" className={styles.fields}>
        <h2>Vos informations</h2>
        <div className={styles.username}>
          <TextField
            {...field('username')}
            ref={usernameInput}
            label="Nom d'utilisateur"
            autoComplete="nickname"
            autoCapitalize="none"
          />
          {suggestion && (
            <Button variant="secondary" size="sm" onClick={takeSuggestion}>
              Enregistrer avec {suggestion}
            </Button>
          )}
        </div>
        <SelectField {...field('civility')} label="Civilité">
          <option value="">Choisir…</option>
          {CIVILITIES.map((civility) => (
            <option key={civility} value={civility}>
              {CIVILITY_LABELS[civility]}
            </option>
          ))}
        </SelectField>
        <TextField {...field('lastName')} label="Nom" autoComplete="family-name" />
        <TextField {...field('firstName')} label="Prénom" autoComplete="given-name" />
        <PlaceCombobox className={styles.address}>
          {(input) => <TextField {...input} {...field('address')} label="Adresse" />}
        </PlaceCombobox>
        <TextField
          {...field('phone')}
          defaultValue={formatPhone(profile.phone ?? '')}
          label="Téléphone"
          type="tel"
          autoComplete="tel"
        />
      </Card>
      <Card as="section" className={styles.fields}>
        <h2>Réseaux sociaux</h2>
        {SOCIAL_NETWORKS.map((network) => (
          <TextField
            key={network}
            name={network}
            label={SOCIAL_NETWORK_LABELS[network]}
            optional
            type="url"
            placeholder={`https://${network}.com/…`}
            defaultValue={profile.socialLinks[network]}
            error={form.errorOf(`socialLinks.${network}`)}
          />
        ))}
      </Card>
      {form.failure && <Alert tone="error">{form.failure}</Alert>}
      <div className={styles.submit}>
        <ButtonLink to="/profile" variant="ghost">
          Annuler
        </ButtonLink>
        <Button type="submit" loading={form.sending}>
          Enregistrer
        </Button>
      </div>
    </form>
  );
}
