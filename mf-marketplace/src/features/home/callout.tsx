import { ButtonLink } from '@belle-heure/ui';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './callout.module.css';

interface CalloutProps {
  icon: LucideIcon;
  title: string;
  to: string;
  action: string;
  children: ReactNode;
}

/** A slim banner that leads to another page. */
export function Callout({ icon: Icon, title, to, action, children }: CalloutProps): ReactElement {
  return (
    <div className={styles.callout}>
      <Icon size={32} strokeWidth={1.4} aria-hidden />
      <div>
        <h2>{title}</h2>
        <p>{children}</p>
      </div>
      <ButtonLink to={to} variant="secondary">
        {action}
      </ButtonLink>
    </div>
  );
}
