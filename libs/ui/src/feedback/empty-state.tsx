import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './empty-state.module.css';

export interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** 1 when the state is the whole page. */
  headingLevel?: 1 | 2 | 3;
  action?: ReactNode;
  className?: string;
  /** A sentence on what to do next. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  headingLevel = 2,
  action,
  className,
  children,
}: EmptyStateProps): ReactElement {
  const Heading = `h${headingLevel}` as const;
  return (
    <div className={classNames(styles.state, className)}>
      {Icon && (
        <span className={styles.arch}>
          <Icon size={26} strokeWidth={1.5} aria-hidden />
        </span>
      )}
      <Heading>{title}</Heading>
      {children && <p>{children}</p>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
