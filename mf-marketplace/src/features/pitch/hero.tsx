import { Container, Eyebrow, Illustration } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './hero.module.css';

interface HeroProps {
  eyebrow: string;
  title: ReactNode;
  lead: string;
  /** The first is the large one. */
  pictures: [string, string, string];
  children: ReactNode;
}

export function Hero({ eyebrow, title, lead, pictures, children }: HeroProps): ReactElement {
  return (
    <Container className={styles.hero}>
      <div className={styles.text}>
        <Eyebrow>{eyebrow}</Eyebrow>
        <h1 tabIndex={-1}>{title}</h1>
        <p className={styles.lead}>{lead}</p>
        {children}
      </div>
      <div className={styles.pictures}>
        {pictures.map((picture) => (
          <Illustration key={picture} src={picture} eager />
        ))}
      </div>
    </Container>
  );
}
