import { Card, classNames } from '@belle-heure/ui';
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './planning.module.css';

interface PlanningCardProps {
  title: string;
  lead: string;
  className?: string;
  children: ReactNode;
}

export function PlanningCard({
  title,
  lead,
  className,
  children,
}: PlanningCardProps): ReactElement {
  const id = useId();
  return (
    <Card as="section" aria-labelledby={id} className={classNames(styles.stack, className)}>
      <div>
        <h3 id={id}>{title}</h3>
        <p className={styles.muted}>{lead}</p>
      </div>
      {children}
    </Card>
  );
}
