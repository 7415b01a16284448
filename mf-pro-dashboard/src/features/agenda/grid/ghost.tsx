import { useEffect, useRef, type ReactElement } from 'react';
import { spanOf, titleOf } from '../entry-text';
import type { Move } from '../geometry/move';
import styles from './ghost.module.css';
import { spanStyle } from './scale';

interface GhostProps {
  move: Move;
  /** Keeps it in sight, for the keyboard; a pointer does its own scrolling. */
  follow: boolean;
}

/** Where a card would land. */
export function Ghost({ move, follow }: GhostProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const { start, minutes } = move.to;
  useEffect(() => {
    if (follow) ref.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [follow, start, minutes]);
  return (
    <div
      ref={ref}
      aria-hidden
      className={styles.ghost}
      style={spanStyle({ start, end: start + minutes })}
      data-ghost
    >
      <strong>{spanOf(move.to)}</strong>
      <span>{titleOf(move.entry)}</span>
      {follow && <span>Entrée pour valider</span>}
    </div>
  );
}
