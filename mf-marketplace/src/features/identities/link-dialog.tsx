import { useApi } from '@belle-heure/remote-kit';
import { FormDialog, PasswordField } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { beginTrip, type IdentityProvider } from './provider-trip';

interface LinkDialogProps {
  provider: IdentityProvider;
  asksPassword: boolean;
  onClose: () => void;
}

export function LinkDialog({ provider, asksPassword, onClose }: LinkDialogProps): ReactElement {
  const api = useApi();
  const [password, setPassword] = useState('');
  const leave = useMutation({
    async mutationFn() {
      if (asksPassword && !password) throw new Error('Veuillez saisir votre mot de passe actuel.');
      const codeChallenge = await beginTrip({ purpose: 'link', providerName: provider.name });
      const { url } = await api('POST /api/identity/me/identity-links', {
        body: { provider: provider.id, codeChallenge, currentPassword: password || undefined },
      });
      onClose();
      location.assign(url);
    },
  });
  return (
    <FormDialog
      title={`Associer un compte ${provider.name}`}
      submitLabel="Continuer"
      busy={leave.isPending}
      error={leave.error}
      onSubmit={() => leave.mutate()}
      onClose={onClose}
    >
      <p>
        Vous allez vous identifier auprès de {provider.name}, puis revenir ici. Nous ne lui
        demandons que votre adresse email.
      </p>
      {asksPassword && (
        <PasswordField
          label="Mot de passe Belle Heure actuel"
          autoComplete="current-password"
          required
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
      )}
    </FormDialog>
  );
}
