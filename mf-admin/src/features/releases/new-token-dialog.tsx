import { ApiError, useApi } from '@belle-heure/remote-kit';
import { Alert, Button, Dialog, FormDialog, TextField } from '@belle-heure/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';

export function NewTokenDialog({ onClose }: { onClose: () => void }): ReactElement {
  const api = useApi();
  const client = useQueryClient();
  const [remote, setRemote] = useState('');
  const [label, setLabel] = useState('');
  const { mutate, data, isPending, error } = useMutation({
    mutationFn: () => api('POST /api/releases/admin/tokens', { body: { remote, label } }),
    onSuccess: () => void client.invalidateQueries(),
    gcTime: 0,
  });
  const errors = error instanceof ApiError ? error.fieldErrors : {};

  if (data) {
    return (
      <Dialog
        title="Jeton créé"
        onClose={onClose}
        footer={<Button onClick={onClose}>Terminé</Button>}
      >
        <TextField
          label={`Jeton pour ${data.remote}`}
          hint="Copiez-le maintenant&nbsp;: il ne sera plus affiché."
          readOnly
          value={data.token}
          onFocus={({ target }) => target.select()}
        />
      </Dialog>
    );
  }
  return (
    <FormDialog
      title="Nouveau jeton"
      submitLabel="Créer le jeton"
      busy={isPending}
      error={errors.remote || errors.label ? null : error}
      onSubmit={() => mutate()}
      onClose={onClose}
    >
      <Alert tone="warning">
        Son détenteur pourra exécuter son code chez tous les visiteurs, administrateurs compris.
      </Alert>
      <TextField
        label="Module"
        required
        autoCapitalize="none"
        hint="Par exemple mf-messaging."
        error={errors.remote?.[0]}
        value={remote}
        onChange={({ target }) => setRemote(target.value)}
      />
      <TextField
        label="Détenteur"
        required
        hint="L’équipe ou l’outil, tel que l’historique le nommera."
        error={errors.label?.[0]}
        value={label}
        onChange={({ target }) => setLabel(target.value)}
      />
    </FormDialog>
  );
}
