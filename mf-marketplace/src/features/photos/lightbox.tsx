import { photoSrcSet, photoUrl, type Photo } from '@belle-heure/contracts';
import { Dialog, IconButton } from '@belle-heure/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import styles from './lightbox.module.css';

interface LightboxProps {
  title: string;
  photos: Photo[];
  index: number;
  onMove: (index: number) => void;
  onClose: () => void;
}

export function Lightbox(props: LightboxProps): ReactElement | null {
  const { title, photos, index, onMove, onClose } = props;
  const photo = photos[index];
  if (!photo) return null;
  const caption = `Photo ${index + 1} sur ${photos.length}`;
  const move = (step: number): void => onMove((index + step + photos.length) % photos.length);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'ArrowLeft') move(-1);
    if (key === 'ArrowRight') move(1);
  }

  return (
    <div className={styles.holder} onKeyDown={onKeyDown}>
      <Dialog title={title} className={styles.lightbox} onClose={onClose}>
        <img
          key={photo.id}
          alt={`${caption} de ${title}`}
          className={styles.photo}
          sizes="(min-width: 64rem) 60rem, 100vw"
          srcSet={photoSrcSet(photo)}
          src={photoUrl(photo, 1600)}
        />
        {photos.length > 1 && (
          <div className={styles.controls}>
            <IconButton icon={ChevronLeft} label="Photo précédente" onClick={() => move(-1)} />
            <p role="status">{caption}</p>
            <IconButton icon={ChevronRight} label="Photo suivante" onClick={() => move(1)} />
          </div>
        )}
      </Dialog>
    </div>
  );
}
