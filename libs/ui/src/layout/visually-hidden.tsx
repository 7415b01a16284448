import type { ReactElement, ReactNode } from 'react';
import styles from './visually-hidden.module.css';

/** Text for screen readers alone. */
export function VisuallyHidden({
  as: Element = 'span',
  children,
}: {
  as?: 'span' | 'h2';
  children: ReactNode;
}): ReactElement {
  return <Element className={styles.hidden}>{children}</Element>;
}
