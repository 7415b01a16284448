import { Card } from '@belle-heure/ui';
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './record.module.css';

interface RecordSectionProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function RecordSection({ title, action, children }: RecordSectionProps): ReactElement {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} className={styles.section}>
      <div className={styles.sectionHead}>
        <h3 id={titleId}>{title}</h3>
        {action}
      </div>
      {children}
    </Card>
  );
}
