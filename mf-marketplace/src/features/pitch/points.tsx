import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './points.module.css';

export interface Point {
  icon: LucideIcon;
  title: string;
  text: string;
}

export function Points({ points }: { points: readonly Point[] }): ReactElement {
  return (
    <ul className={styles.points}>
      {points.map(({ icon: Icon, title, text }) => (
        <li key={title}>
          <span className={styles.arch}>
            <Icon size={22} strokeWidth={1.6} aria-hidden />
          </span>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
