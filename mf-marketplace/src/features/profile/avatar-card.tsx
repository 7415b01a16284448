import type { Profile } from '@belle-heure/contracts';
import { useApi, useShell } from '@belle-heure/remote-kit';
import { Alert, Avatar, Button, Card, lightEnough, PHOTO_HINT, PhotoPicker } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { displayNameOf } from './profile-wording';
import styles from './profile.module.css';
import { useKeepProfile } from './use-keep-profile';

export function AvatarCard({ profile }: { profile: Profile }): ReactElement {
  const api = useApi();
  const { notify } = useShell();
  const keep = useKeepProfile();
  const { mutate, isPending, error } = useMutation({
    mutationFn: (file: File | null) =>
      file
        ? api('PUT /api/identity/me/avatar', { file: lightEnough(file) })
        : api('DELETE /api/identity/me/avatar'),
    onSuccess: (saved, file) => {
      keep(saved);
      notify({ tone: 'success', message: file ? 'Photo enregistrée' : 'Photo supprimée' });
    },
  });
  const { avatarId } = profile;
  return (
    <Card as="section" className={styles.card}>
      <Avatar name={displayNameOf(profile)} avatarId={avatarId} className={styles.avatar} />
      <div className={styles.who}>
        <h2>Photo de profil</h2>
        <p className={styles.muted}>
          Elle accompagne votre nom dans vos messages, dans les établissements où vous réservez et
          sur vos avis, qui sont publics. {PHOTO_HINT}
        </p>
      </div>
      <div className={styles.actions}>
        <PhotoPicker variant="secondary" loading={isPending} onPick={([file]) => mutate(file)}>
          {avatarId ? 'Changer la photo' : 'Ajouter une photo'}
        </PhotoPicker>
        {avatarId && (
          <Button
            variant="ghost"
            aria-label="Retirer la photo"
            disabled={isPending}
            onClick={() => mutate(null)}
          >
            Retirer
          </Button>
        )}
      </div>
      {error && (
        <Alert tone="error" className={styles.wholeRow}>
          {error.message}
        </Alert>
      )}
    </Card>
  );
}
