import type { Figure } from '@belle-heure/site-content';
import type { ReactElement } from 'react';
import styles from './figure-row.module.css';

export function FigureRow({ figures }: { figures: Figure[] }): ReactElement {
  return (
    <ul className={styles.figures}>
      {figures.map(({ value, label }) => (
        <li key={label}>
          <strong>{value}</strong> {label}
        </li>
      ))}
    </ul>
  );
}
