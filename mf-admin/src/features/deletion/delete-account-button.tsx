import { useApi } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';
import { DeleteButton } from '../actions/action-button';
import { DeletionImpact } from './deletion-impact';

interface DeleteAccountButtonProps {
  /** Of any role. For a professional, the owner's account and not the establishment. */
  account: { id: string };
  onDone?: () => void;
}

export function DeleteAccountButton({
  account: { id },
  onDone,
}: DeleteAccountButtonProps): ReactElement {
  const api = useApi();
  return (
    <DeleteButton
      title="Supprimer le compte"
      success="Compte supprimé."
      run={(reason) =>
        api('POST /api/identity/admin/accounts/:id/deletion', { params: { id }, body: { reason } })
      }
      onDone={onDone}
    >
      <DeletionImpact accountId={id} />
    </DeleteButton>
  );
}
