import type { OwnService } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { ConfirmDialog } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './delete-service-dialog.module.css';
import { useDeleteService } from './queries';

const OUTCOMES = {
  deleted: 'Service supprimé avec succès',
  archived:
    'Ce service a déjà été réservé\u00a0: il a été archivé, et n’est plus proposé aux clients.',
};

interface DeleteServiceDialogProps {
  service: OwnService;
  onClose: () => void;
}

export function DeleteServiceDialog({ service, onClose }: DeleteServiceDialogProps): ReactElement {
  const { notify } = useShell();
  const deletion = useDeleteService();

  function confirm(): void {
    deletion
      .mutateAsync(service.id)
      .then((outcome) => notify({ tone: 'success', message: OUTCOMES[outcome] }))
      .catch(() => notify({ tone: 'error', message: 'Erreur lors de la suppression du service' }))
      .finally(onClose);
  }

  return (
    <ConfirmDialog
      title="Supprimer le service"
      confirmLabel="Supprimer"
      loading={deletion.isPending}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>Êtes-vous sûr de vouloir supprimer ce service ?</p>
      <p className={styles.service}>{service.title}</p>
      <p className={styles.note}>
        S’il a déjà été réservé, il sera archivé et ses rendez-vous seront conservés.
      </p>
    </ConfirmDialog>
  );
}
