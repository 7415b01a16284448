import type { AdminProfessional } from '@belle-heure/contracts';
import { formatSiret } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';
import { ActionButton } from '../actions/action-button';

const REGISTER_URL = 'https://annuaire-entreprises.data.gouv.fr/etablissement';

export function VerificationButton({ item }: { item: AdminProfessional }): ReactElement | null {
  const api = useApi();
  const { id, name, siret, verified } = item;
  const params = { id };
  if (verified) {
    return (
      <ActionButton
        key="unverify"
        label="Retirer la vérification"
        title="Retirer la vérification"
        success="Vérification retirée."
        run={(reason) =>
          api('POST /api/identity/admin/professionals/:id/unverify', { params, body: { reason } })
        }
      >
        <p>
          <strong>{name}</strong> perdra son badge «&nbsp;Professionnel vérifié&nbsp;».
        </p>
      </ActionButton>
    );
  }
  if (!siret) return null;
  return (
    <ActionButton
      key="verify"
      label="Vérifier"
      title="Vérifier le professionnel"
      success="Professionnel vérifié."
      run={(reason) =>
        api('POST /api/identity/admin/professionals/:id/verify', { params, body: { reason } })
      }
    >
      <p>
        Contrôlez dans{' '}
        <a href={`${REGISTER_URL}/${siret}`} target="_blank" rel="noreferrer">
          l’annuaire des entreprises
        </a>{' '}
        que le SIRET {formatSiret(siret)} est bien celui de <strong>{name}</strong>.
      </p>
      <p>
        Ses pages porteront le badge «&nbsp;Professionnel vérifié&nbsp;», tant qu’il garde ce SIRET.
      </p>
    </ActionButton>
  );
}
