import { plural } from '@belle-heure/locale';
import { VisuallyHidden } from '@belle-heure/ui';
import type { ReactNode } from 'react';
import styles from './unread-count.module.css';

const MOST_SHOWN = 99;

export function UnreadCount({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <span className={styles.count}>
      <span aria-hidden>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>
      <VisuallyHidden>{plural(count, 'message non lu', 'messages non lus')}</VisuallyHidden>
    </span>
  );
}
