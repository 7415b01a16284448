import { Card } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './service-form.module.css';

export function FormSection({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <Card as="section" className={styles.section}>
      <h2>{title}</h2>
      {children}
    </Card>
  );
}
