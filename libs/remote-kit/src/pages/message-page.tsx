import { Container, Eyebrow } from '@belle-heure/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './message-page.module.css';
import { usePageMeta } from './page-meta';

interface MessagePageProps {
  icon: LucideIcon;
  eyebrow?: string;
  title: string;
  status: number;
  actions: ReactNode;
  children: ReactNode;
}

/** A whole page that says why the expected one is not there, and where to go. */
export function MessagePage({
  icon: Icon,
  eyebrow,
  title,
  status,
  actions,
  children,
}: MessagePageProps): ReactElement {
  usePageMeta({ title, status, noIndex: true });
  return (
    <Container width="medium" className={styles.page}>
      <span className={styles.arch}>
        <Icon size={36} strokeWidth={1.25} aria-hidden />
      </span>
      {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
      <h1 tabIndex={-1}>{title}</h1>
      <p className={styles.text}>{children}</p>
      <div className={styles.actions}>{actions}</div>
    </Container>
  );
}
