import { useApi, useShell } from '@belle-heure/remote-kit';
import { FormDialog } from '@belle-heure/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { AUTH_USER_KEY } from '../security/use-auth-user';

interface UnlinkDialogProps {
  id: string;
  name: string;
  onClose: () => void;
}

export function UnlinkDialog({ id, name, onClose }: UnlinkDialogProps): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const queryClient = useQueryClient();
  const unlink = useMutation({
    mutationFn: () => api('DELETE /auth/v1/user/identities/:id', { params: { id } }),
    async onSuccess() {
      await queryClient.invalidateQueries({ queryKey: AUTH_USER_KEY });
      onClose();
      notify({ tone: 'success', message: `Votre compte ${name} est dissocié.` });
    },
  });
  return (
    <FormDialog
      title={`Dissocier votre compte ${name}\u00a0?`}
      submitLabel="Dissocier"
      busy={unlink.isPending}
      error={unlink.error}
      onSubmit={() => unlink.mutate()}
      onClose={onClose}
    >
      <p>
        Vos autres moyens de connexion restent valables. Si ce compte {name} a la même adresse email
        que votre compte Belle Heure, vous connecter avec lui l’associera de nouveau.
      </p>
    </FormDialog>
  );
}
