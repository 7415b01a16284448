import { photoUrl, type Photo } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import {
  ConfirmDialog,
  EmptyState,
  ErrorState,
  IconButton,
  Loading,
  Skeleton,
} from '@belle-heure/ui';
import { Images, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import styles from './photos.module.css';
import { useDeletePhoto, useGallery } from './queries';

export function GalleryGrid(): ReactElement {
  const { notify } = useShell();
  const { data, isError, refetch } = useGallery();
  const deletion = useDeletePhoto();
  const [toDelete, setToDelete] = useState<Photo>();

  function confirm({ id }: Photo): void {
    deletion
      .mutateAsync(id)
      .then(() => notify({ tone: 'success', message: 'Photo supprimée' }))
      .catch(({ message }: Error) => notify({ tone: 'error', message }))
      .finally(() => setToDelete(undefined));
  }

  if (!data && isError) {
    return (
      <ErrorState title="Vos photos n’ont pas pu être chargées" onRetry={() => void refetch()} />
    );
  }
  if (!data) {
    return (
      <Loading className={styles.grid}>
        {[1, 2, 3, 4].map((tile) => (
          <Skeleton key={tile} className={styles.picture} />
        ))}
      </Loading>
    );
  }
  if (data.total === 0) {
    return (
      <EmptyState icon={Images} title="Aucune photo" headingLevel={3}>
        Montrez votre établissement et vos réalisations.
      </EmptyState>
    );
  }
  return (
    <>
      <ul aria-label="Galerie" className={styles.grid}>
        {data.items.map((photo, index) => (
          <li key={photo.id} className={styles.tile}>
            <img
              alt={`Photo ${index + 1}`}
              loading="lazy"
              className={styles.picture}
              src={photoUrl(photo, 480)}
            />
            <IconButton
              icon={Trash2}
              label={`Supprimer la photo ${index + 1}`}
              onClick={() => setToDelete(photo)}
            />
          </li>
        ))}
      </ul>
      {toDelete && (
        <ConfirmDialog
          title="Supprimer cette photo ?"
          confirmLabel="Supprimer"
          loading={deletion.isPending}
          onConfirm={() => confirm(toDelete)}
          onClose={() => setToDelete(undefined)}
        >
          <img
            alt="La photo à supprimer"
            className={styles.picture}
            src={photoUrl(toDelete, 480)}
          />
        </ConfirmDialog>
      )}
    </>
  );
}
