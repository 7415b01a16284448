import { avatarUrl, photoUrl, type Photo } from '@belle-heure/contracts';
import { useState, type ReactElement } from 'react';
import { classNames } from '../class-names';
import { stablePick } from '../stable-pick';
import styles from './avatar.module.css';

export interface AvatarProps {
  name: string;
  /** Shown in place of the initials. */
  photo?: Photo | null;
  /** The same, for a person. */
  avatarId?: string | null;
  size?: 'sm' | 'md' | 'lg';
  className?: string;
}

/** `L’Atelier de Camille` gives `AC`: articles and other short words are left out when possible. */
function initialsOf(name: string): string {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [];
  const long = words.filter((word) => word.length > 2 && !/^(les|des|chez)$/i.test(word));
  return (long.length > 0 ? long : words)
    .slice(0, 2)
    .map(([initial]) => initial)
    .join('')
    .toUpperCase();
}

/** Decorative: the name is expected beside it. */
export function Avatar(props: AvatarProps): ReactElement {
  const { name, photo, avatarId, size = 'md', className } = props;
  const source = photo ? photoUrl(photo, 160) : avatarId && avatarUrl(avatarId);
  // A replaced picture is erased at once, while a page or a replica may still name it.
  const [missing, setMissing] = useState<string>();
  if (source && source !== missing) {
    return (
      <img
        alt=""
        loading="lazy"
        className={classNames(styles.avatar, styles.photo, styles[size], className)}
        src={source}
        onError={() => setMissing(source)}
      />
    );
  }
  const tint = stablePick(['plum', 'sage', 'clay', 'slate'], name);
  return (
    <span
      aria-hidden
      data-initials={initialsOf(name)}
      className={classNames(styles.avatar, styles[size], styles[tint], className)}
    />
  );
}
