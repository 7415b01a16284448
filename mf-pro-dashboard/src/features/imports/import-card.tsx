import { Card } from '@belle-heure/ui';
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './imports.module.css';

interface ImportCardProps {
  title: string;
  lead?: ReactNode;
  children: ReactNode;
}

export function ImportCard({ title, lead, children }: ImportCardProps): ReactElement {
  const id = useId();
  return (
    <Card as="section" aria-labelledby={id} className={styles.stack}>
      <div>
        <h3 id={id}>{title}</h3>
        {lead && <p className={styles.muted}>{lead}</p>}
      </div>
      {children}
    </Card>
  );
}
