import { MAX_GALLERY_PHOTOS } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { Alert, PHOTO_HINT, PhotoPicker } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { TabHeader } from '../dashboard/tab-header';
import { GalleryGrid } from './gallery-grid';
import { LogoCard } from './logo-card';
import styles from './photos.module.css';
import { useAddPhotos, useGallery } from './queries';

export function PhotosTab(): ReactElement {
  const total = useGallery().data?.total ?? 0;
  const adding = useAddPhotos();
  const count = total > 0 ? `${plural(total, 'photo')} sur ${MAX_GALLERY_PHOTOS}` : undefined;
  return (
    <section>
      <TabHeader title="Photos" count={count}>
        <PhotoPicker multiple loading={adding.isPending} onPick={(files) => adding.mutate(files)}>
          {adding.isPending ? 'Envoi en cours…' : 'Ajouter des photos'}
        </PhotoPicker>
      </TabHeader>
      <div className={styles.stack}>
        {adding.data && adding.data.length > 0 && (
          <Alert tone="error">
            {adding.data.map((refusal, index) => (
              <p key={index}>{refusal}</p>
            ))}
          </Alert>
        )}
        <GalleryGrid />
        <p className={styles.hint}>
          {PHOTO_HINT} Le lieu et la date de prise de vue sont effacés de chaque photo.
        </p>
        <LogoCard />
      </div>
    </section>
  );
}
