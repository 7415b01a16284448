import { useShell } from '@belle-heure/remote-kit';
import {
  Alert,
  Avatar,
  Button,
  Card,
  ErrorState,
  Loading,
  Skeleton,
  PhotoPicker,
} from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useOwnEstablishment } from '../dashboard/queries';
import styles from './photos.module.css';
import { useSetLogo } from './queries';

export function LogoCard(): ReactElement {
  const { notify } = useShell();
  const { data: establishment, isError, refetch } = useOwnEstablishment();
  const saving = useSetLogo();

  function save(file: File | null): void {
    const message = file ? 'Logo enregistré' : 'Logo supprimé';
    saving.mutate(file, { onSuccess: () => notify({ tone: 'success', message }) });
  }

  if (!establishment && isError) {
    return <ErrorState title="Votre logo n’a pas pu être chargé" onRetry={() => void refetch()} />;
  }
  if (!establishment) {
    return (
      <Loading>
        <Skeleton className={styles.logoSkeleton} />
      </Loading>
    );
  }
  const { name, logo } = establishment;
  return (
    <Card as="section" className={styles.logoCard}>
      <Avatar name={name} photo={logo} className={styles.logo} />
      <div className={styles.logoText}>
        <h3>Logo</h3>
        <p className={styles.hint}>Il accompagne votre nom dans les résultats et sur votre page.</p>
      </div>
      <div className={styles.actions}>
        <PhotoPicker variant="secondary" loading={saving.isPending} onPick={([file]) => save(file)}>
          {logo ? 'Changer le logo' : 'Ajouter un logo'}
        </PhotoPicker>
        {logo && (
          <Button
            variant="ghost"
            aria-label="Retirer le logo"
            disabled={saving.isPending}
            onClick={() => save(null)}
          >
            Retirer
          </Button>
        )}
      </div>
      {saving.isError && (
        <Alert tone="error" className={styles.wholeRow}>
          {saving.error.message}
        </Alert>
      )}
    </Card>
  );
}
