import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './security-rows.module.css';

interface SecurityRowProps {
  icon?: LucideIcon;
  title: string;
  badge?: ReactNode;
  detail?: ReactNode;
  /** Its button. */
  children?: ReactNode;
}

export function SecurityRows({ children }: { children: ReactNode }): ReactElement {
  return <ul className={styles.rows}>{children}</ul>;
}

export function SecurityRow(props: SecurityRowProps): ReactElement {
  const { icon: Icon, title, badge, detail, children } = props;
  return (
    <li className={styles.row}>
      {Icon && <Icon size={20} className={styles.icon} aria-hidden />}
      <div className={styles.text}>
        <p className={styles.title}>
          {title} {badge}
        </p>
        {detail && <p className={styles.detail}>{detail}</p>}
      </div>
      {children}
    </li>
  );
}
