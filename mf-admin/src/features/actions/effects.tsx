import type { ReactElement } from 'react';
import styles from './effects.module.css';

/** What an action will do, a sentence each. Those that are `false` don't apply. */
export function Effects({ of }: { of: (string | false)[] }): ReactElement {
  return (
    <ul className={styles.effects} aria-label="Conséquences">
      {of.map((effect) => effect && <li key={effect}>{effect}</li>)}
    </ul>
  );
}
