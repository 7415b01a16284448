import type { RemoteStatus } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import type { ReactNode } from 'react';
import { ActionButton } from '../actions/action-button';

export function RollbackButton({ remote }: { remote: RemoteStatus }): ReactNode {
  const api = useApi();
  const { name, canary, rollback } = remote;
  if (!rollback) return null;
  const { from, to } = rollback;
  return (
    <ActionButton
      // An open dialog closes, rather than come to mean another version.
      key={from}
      label={canary ? 'Arrêter l’essai' : 'Revenir en arrière'}
      title={`Retirer la version ${from}`}
      danger
      success={`La version ${from} est retirée.`}
      run={(reason) =>
        api('POST /api/releases/admin/remotes/:remote/rollback', {
          params: { remote: name },
          body: { from, reason },
        })
      }
    >
      <p>
        {to
          ? `D’ici quelques secondes, tous les visiteurs recevront la version ${to} de ${name}.`
          : `${name} n’a pas d’autre version\u00a0: ses pages quitteront le site d’ici quelques secondes.`}{' '}
        Les pages déjà ouvertes gardent la leur jusqu’à leur rechargement.
      </p>
    </ActionButton>
  );
}
