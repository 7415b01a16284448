import { photoSrcSet, photoUrl } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import { Button, EmptyState, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import { Images } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Lightbox } from './lightbox';
import styles from './photo-gallery.module.css';

const SHOWN_AT_FIRST = 6;

interface PhotoGalleryProps {
  providerId: string;
  providerName: string;
}

export function PhotoGallery({ providerId: id, providerName }: PhotoGalleryProps): ReactElement {
  const api = useApi();
  const { data, isError, refetch } = useQuery({
    queryKey: ['gallery', id],
    queryFn: () => api('GET /api/catalogue/establishments/:id/photos', { params: { id } }),
  });
  const [expanded, setExpanded] = useState(false);
  const [opened, setOpened] = useState<number>();
  const firstRevealed = useRef<HTMLButtonElement>(null);
  // The see-more button goes away, and would take the focus with it.
  useEffect(() => firstRevealed.current?.focus(), [expanded]);

  if (!data && isError) {
    return <ErrorState title="Impossible de charger les photos" onRetry={() => void refetch()} />;
  }
  if (!data) {
    return (
      <Loading className={styles.grid}>
        {Array.from({ length: SHOWN_AT_FIRST }, (_, index) => (
          <Skeleton key={index} className={styles.tile} />
        ))}
      </Loading>
    );
  }
  const photos = data.items;
  if (photos.length === 0) {
    return (
      <EmptyState icon={Images} title="Pas encore de photo" headingLevel={3}>
        {providerName} n’a pas encore publié de photo.
      </EmptyState>
    );
  }
  const shown = expanded ? photos : photos.slice(0, SHOWN_AT_FIRST);
  return (
    <div className={styles.gallery}>
      <ul aria-label={`Photos de ${providerName}`} className={styles.grid}>
        {shown.map((photo, index) => (
          <li key={photo.id}>
            <button
              ref={index === SHOWN_AT_FIRST ? firstRevealed : undefined}
              type="button"
              className={styles.tile}
              onClick={() => setOpened(index)}
            >
              <img
                alt={`Agrandir la photo ${index + 1} sur ${photos.length}`}
                loading="lazy"
                sizes="(min-width: 40rem) 20rem, 50vw"
                srcSet={photoSrcSet(photo)}
                src={photoUrl(photo, 480)}
              />
            </button>
          </li>
        ))}
      </ul>
      {shown.length < photos.length && (
        <Button variant="secondary" className={styles.more} onClick={() => setExpanded(true)}>
          Voir plus ({plural(photos.length - shown.length, 'photo')})
        </Button>
      )}
      {opened !== undefined && (
        <Lightbox
          title={providerName}
          photos={photos}
          index={opened}
          onMove={setOpened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
