import { formatDay, formatWallTime } from '@belle-heure/locale';
import { classNames } from '@belle-heure/ui';
import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { holdTimeOf } from '../entry-text';
import type { Column } from '../geometry/columns';
import { closedSpans, startAtTap } from '../geometry/hours';
import { clamp } from '../geometry/move';
import type { Spot } from '../geometry/spot';
import { timeOf, type Span } from '../geometry/wall-minutes';
import styles from './grid.module.css';
import { minuteAt, spanStyle } from './scale';

interface GridColumnProps {
  column: Column;
  hours: Span;
  /** The present minute, in today's columns. */
  now?: number;
  /** The first of its date. */
  opensDay: boolean;
  onPick: (spot: Spot) => void;
  children: ReactNode;
}

export function GridColumn(props: GridColumnProps): ReactElement {
  const { column, hours, now, opensDay, onPick, children } = props;
  const { date, staffId, staffName, absences, holds } = column;
  const [hovered, setHovered] = useState<number | null>(null);
  const within = (minute: number): number => clamp(minute, hours.start, hours.end);

  /** Null over a card. */
  function startUnder({ target, currentTarget, clientY }: MouseEvent): number | null {
    if (target !== currentTarget) return null;
    return Math.min(startAtTap(column, minuteAt(clientY, currentTarget, hours)), hours.end - 5);
  }

  return (
    <div
      role="group"
      aria-label={[formatDay(date, 'long'), staffName].filter(Boolean).join(', ')}
      className={classNames(styles.column, opensDay && styles.opensDay)}
      data-column
      onPointerMove={(event) =>
        setHovered(event.pointerType === 'mouse' ? startUnder(event) : null)
      }
      onPointerLeave={() => setHovered(null)}
      onClick={(event) => {
        const start = startUnder(event);
        if (start !== null) onPick({ date, staffId, start });
      }}
    >
      {closedSpans(column, hours).map((span) => (
        <div key={span.start} className={styles.closed} style={spanStyle(span)} />
      ))}
      {absences
        .map(({ start, end, label }) => ({ start: within(start), end: within(end), label }))
        .filter(({ start, end }) => start < end)
        .map((absence, i) => (
          <div key={i} className={styles.absence} style={spanStyle(absence)}>
            <span>{absence.label}</span>
          </div>
        ))}
      {holds
        .filter(({ start, end }) => within(start) < within(end))
        .map((hold) => (
          <div
            key={`${hold.kind} ${hold.start}`}
            className={styles.hold}
            data-kind={hold.kind}
            style={spanStyle({ start: within(hold.start), end: within(hold.end) })}
          >
            <span>
              {hold.label} <small>{holdTimeOf(hold)}</small>
            </span>
          </div>
        ))}
      {hovered !== null && (
        <div
          aria-hidden
          className={styles.hovered}
          style={spanStyle({ start: hovered, end: hovered + 15 })}
        >
          {formatWallTime(timeOf(hovered))}
        </div>
      )}
      {children}
      {now !== undefined && now === within(now) && (
        <div className={styles.now} style={spanStyle({ start: now, end: now })} />
      )}
    </div>
  );
}
