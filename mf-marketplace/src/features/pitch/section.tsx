import { Container, Eyebrow } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './section.module.css';

interface SectionProps {
  eyebrow: string;
  title: string;
  tinted?: boolean;
  children: ReactNode;
}

/** A full-width band of a landing page. */
export function Section({ eyebrow, title, tinted, children }: SectionProps): ReactElement {
  return (
    <section className={tinted ? styles.tinted : undefined}>
      <Container className={styles.content}>
        <Eyebrow>{eyebrow}</Eyebrow>
        <h2>{title}</h2>
        {children}
      </Container>
    </section>
  );
}
