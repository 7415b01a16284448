import { Card } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './form.module.css';

interface FormSectionProps {
  title: string;
  /** 3 within a tab, whose own heading is the 2. */
  headingLevel?: 2 | 3;
  description?: string;
  children: ReactNode;
}

export function FormSection(props: FormSectionProps): ReactElement {
  const { title, headingLevel = 2, description, children } = props;
  const Heading = `h${headingLevel}` as const;
  return (
    <Card as="section" className={styles.section}>
      <div>
        <Heading>{title}</Heading>
        {description && <p className={styles.description}>{description}</p>}
      </div>
      {children}
    </Card>
  );
}
