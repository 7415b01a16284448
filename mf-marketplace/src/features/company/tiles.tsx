import { Card } from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './tiles.module.css';

export interface Tile {
  title: string;
  /** A short line above the title. */
  note?: ReactNode;
  text: string;
  action?: ReactNode;
}

export function Tiles({ tiles }: { tiles: readonly Tile[] }): ReactElement {
  return (
    <ul className={styles.tiles}>
      {tiles.map(({ title, note, text, action }) => (
        <Card as="li" key={title} className={styles.tile}>
          {note && <p className={styles.note}>{note}</p>}
          <h3>{title}</h3>
          <p className={styles.text}>{text}</p>
          {action}
        </Card>
      ))}
    </ul>
  );
}
