import type { AdminService } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';
import { ActionButton, DeleteButton } from '../actions/action-button';
import { Effects } from '../actions/effects';
import type { DetailProps } from '../list/list-shape';

export function ServiceActions({ item, onClose }: DetailProps<AdminService>): ReactElement {
  const { id, status, booked, reviewCount, provider } = item;
  const api = useApi();
  const request = (reason: string) => ({ params: { id }, body: { reason } });
  return (
    <>
      {status !== 'published' && (
        <ActionButton
          label="Publier"
          title="Publier le service"
          success="Service publié."
          run={(reason) =>
            api('POST /api/catalogue/admin/services/:id/publication', request(reason))
          }
          onDone={onClose}
        >
          <p>
            {provider?.listed
              ? 'Il sera aussitôt visible sur le site, et les clients pourront le réserver.'
              : 'Il ne sera visible que lorsque son établissement sera en ligne.'}
          </p>
        </ActionButton>
      )}
      {!(booked && status === 'archived') && (
        <DeleteButton
          title="Supprimer le service"
          success={booked ? 'Service archivé.' : 'Service supprimé.'}
          run={(reason) => api('POST /api/catalogue/admin/services/:id/deletion', request(reason))}
          onDone={onClose}
        >
          <Effects
            of={[
              booked
                ? 'Il a déjà été réservé\u00a0: il sera archivé, et ses rendez-vous seront maintenus.'
                : 'Il n’a jamais été réservé\u00a0: il sera supprimé définitivement.',
              status === 'published' && 'Il quittera aussitôt le site et les favoris des clients.',
              reviewCount > 0 &&
                (reviewCount > 1
                  ? `Ses ${reviewCount} avis resteront sur la page de l’établissement.`
                  : 'Son avis restera sur la page de l’établissement.'),
              booked && 'L’établissement pourra le publier de nouveau.',
            ]}
          />
        </DeleteButton>
      )}
    </>
  );
}
