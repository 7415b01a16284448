import { Card } from '@belle-heure/ui';
import type { LucideIcon } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './security-page.module.css';

interface SecuritySectionProps {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  /** A button, beside the heading on a wide screen and under it on a phone. */
  action?: ReactNode;
  children?: ReactNode;
}

export function SecuritySection(props: SecuritySectionProps): ReactElement {
  const { icon: Icon, title, description, action, children } = props;
  const headingId = useId();
  return (
    <Card as="section" aria-labelledby={headingId} className={styles.section}>
      <div className={styles.head}>
        <span className={styles.icon}>
          <Icon size={20} aria-hidden />
        </span>
        <div>
          <h2 id={headingId}>{title}</h2>
          {description && <p>{description}</p>}
        </div>
        {action && <div className={styles.action}>{action}</div>}
      </div>
      {children}
    </Card>
  );
}
