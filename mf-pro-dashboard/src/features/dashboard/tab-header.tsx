import type { ReactElement, ReactNode } from 'react';
import styles from './tab-header.module.css';

interface TabHeaderProps {
  title: string;
  /** How many things the tab lists, once that is known. */
  count?: string | undefined;
  children?: ReactNode;
}

export function TabHeader({ title, count, children }: TabHeaderProps): ReactElement {
  return (
    <div className={styles.header}>
      <div>
        <h2>{title}</h2>
        <p role="status" className={styles.count}>
          {count}
        </p>
      </div>
      {children}
    </div>
  );
}
