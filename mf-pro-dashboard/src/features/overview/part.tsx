import { ButtonLink, Card } from '@belle-heure/ui';
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './overview.module.css';

interface PartProps {
  title: string;
  /** The tab that has the whole of it. */
  more?: { to: string; label: string };
  control?: ReactNode;
  children: ReactNode;
}

export function Part({ title, more, control, children }: PartProps): ReactElement {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} className={styles.part}>
      <div className={styles.partHeader}>
        <h3 id={titleId}>{title}</h3>
        {more && (
          <ButtonLink to={more.to} variant="ghost" size="sm" className={styles.more}>
            {more.label}
          </ButtonLink>
        )}
        {control}
      </div>
      {children}
    </Card>
  );
}
