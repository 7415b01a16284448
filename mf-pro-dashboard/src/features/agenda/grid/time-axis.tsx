import type { ReactElement } from 'react';
import type { Span } from '../geometry/wall-minutes';
import styles from './grid.module.css';

export function TimeAxis({ hours }: { hours: Span }): ReactElement {
  const first = hours.start / 60;
  return (
    <div aria-hidden className={styles.axis}>
      {Array.from({ length: hours.end / 60 - first }, (_, i) => (
        <span key={first + i}>{first + i}&nbsp;h</span>
      ))}
    </div>
  );
}
