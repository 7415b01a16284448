import { classNames, IconButton } from '@belle-heure/ui';
import { Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './favourite-button.module.css';
import { useIsFavourite } from './queries';
import { useLike } from './use-like';

interface FavouriteButtonProps {
  serviceId: string;
  title: string;
  className?: string;
}

export function FavouriteButton({
  serviceId,
  title,
  className,
}: FavouriteButtonProps): ReactElement {
  const liked = useIsFavourite(serviceId);
  const like = useLike();
  return (
    <IconButton
      icon={Heart}
      label={`Favori : ${title}`}
      title={liked ? 'Retirer des favoris' : 'Ajouter aux favoris'}
      aria-pressed={liked}
      className={classNames(styles.heart, className)}
      onClick={() => like(serviceId, !liked)}
    />
  );
}
