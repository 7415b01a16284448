import { usePageMeta } from '@belle-heure/remote-kit';
import { Container, PageHeader, Prose } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './prose.module.css';

interface ProsePageProps {
  eyebrow: string;
  title: string;
  description: string;
  children: ReactNode;
}

/** A page that is one long text. */
export function ProsePage({ children, ...header }: ProsePageProps): ReactElement {
  usePageMeta({ title: header.title, description: header.description });
  return (
    <Container width="medium" className={styles.page}>
      <PageHeader {...header} />
      <Prose className={styles.text}>{children}</Prose>
    </Container>
  );
}
