import type { ReactElement } from 'react';
import { classNames } from '../class-names';
import styles from './logo.module.css';

export interface LogoProps {
  /** `light` is for dark grounds. */
  tone?: 'dark' | 'light';
  className?: string;
}

/** The wordmark, with its arched mirror that is also a clock. */
export function Logo({ tone = 'dark', className }: LogoProps): ReactElement {
  return (
    <span className={classNames(styles.logo, tone === 'light' && styles.light, className)}>
      <svg viewBox="0 0 26 32" width="24" height="30" aria-hidden>
        <path
          className={styles.arch}
          d="M0 13a13 13 0 0 1 26 0v17a2 2 0 0 1-2 2H2a2 2 0 0 1-2-2z"
        />
        <path className={styles.hands} d="M13 7.5V17l5.5 3.5" />
      </svg>
      Belle Heure
    </span>
  );
}
