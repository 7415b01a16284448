import type { ReactElement, ReactNode } from 'react';
import styles from './list.module.css';

/** A detail's values, by label. */
export function Facts({ of }: { of: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className={styles.facts}>
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value === '' ? '—' : (value ?? '—')}</dd>
        </div>
      ))}
    </dl>
  );
}
