import type { ReactElement, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './page-header.module.css';

export interface PageHeaderProps {
  title: string;
  eyebrow?: string;
  description?: ReactNode;
  actions?: ReactNode;
  className?: string;
}

export function PageHeader({
  title,
  eyebrow,
  description,
  actions,
  className,
}: PageHeaderProps): ReactElement {
  return (
    <div className={classNames(styles.header, className)}>
      <div className={styles.text}>
        {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
        <h1 tabIndex={-1}>{title}</h1>
        {description && <p className={styles.description}>{description}</p>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

/** The small capitals above a heading. */
export function Eyebrow({
  className,
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactElement {
  return <p className={classNames(styles.eyebrow, className)}>{children}</p>;
}
