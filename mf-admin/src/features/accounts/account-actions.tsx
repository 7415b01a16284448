import type { AdminAccount } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';
import { ActionButton } from '../actions/action-button';
import { DeleteAccountButton } from '../deletion';
import { nameOf } from './account-facts';

interface AccountActionsProps {
  account: AdminAccount;
  onDeleted: () => void;
}

export function AccountActions({ account, onDeleted }: AccountActionsProps): ReactElement {
  const api = useApi();
  const params = { id: account.id };
  const owned = account.providerRole === 'owner' ? account.establishment : null;
  return (
    <>
      {account.suspendedAt ? (
        <ActionButton
          key="restore"
          label="Rétablir"
          title="Rétablir le compte"
          success="Compte rétabli."
          run={(reason) =>
            api('POST /api/identity/admin/accounts/:id/restore', { params, body: { reason } })
          }
        >
          <p>
            <strong>{nameOf(account)}</strong> pourra de nouveau se connecter.
            {owned && ` ${owned.name} reviendra sur le site si son abonnement est à jour.`}
          </p>
        </ActionButton>
      ) : (
        <ActionButton
          key="suspend"
          label="Suspendre"
          title="Suspendre le compte"
          success="Compte suspendu."
          requiredReason={{ hint: 'Conservé dans le journal\u00a0: n’y nommez aucun client.' }}
          run={(reason) =>
            api('POST /api/identity/admin/accounts/:id/suspend', { params, body: { reason } })
          }
        >
          <p>
            Les sessions de <strong>{nameOf(account)}</strong> seront fermées, et toute connexion
            refusée jusqu’à ce que vous rétablissiez le compte. Rien n’est supprimé.
          </p>
          {owned && (
            <p>
              <strong>{owned.name}</strong> sera retiré du site et ne pourra plus être réservé en
              ligne. Ses rendez-vous déjà pris et son abonnement sont maintenus.
            </p>
          )}
        </ActionButton>
      )}
      <DeleteAccountButton account={account} onDone={onDeleted} />
    </>
  );
}
