import { BOOKING_STATUS_LABELS } from '@belle-heure/contracts';
import { classNames } from '@belle-heure/ui';
import type { CSSProperties, PointerEvent, ReactElement } from 'react';
import { servicesOf, spanOf, titleOf } from '../entry-text';
import { workOf, type Card, type Column, type Entry } from '../geometry/columns';
import { CardMarks, marksOf } from './card-marks';
import styles from './entry-card.module.css';
import { spanStyle } from './scale';
import type { Gestures } from './use-gestures';

const PART_LABELS = { waiting: 'Temps de pose', clean_up: 'Remise en état', travel: 'Trajet' };

function labelOf(card: Card): string {
  const { entry } = card;
  const details =
    entry.kind === 'booking' ? [servicesOf(entry), BOOKING_STATUS_LABELS[entry.status]] : [];
  const marks = marksOf(entry).flatMap(({ label }) => label ?? []);
  return [titleOf(entry), spanOf(card), ...details, ...marks].join(', ');
}

interface EntryCardProps {
  card: Card;
  column: Column;
  gestures: Gestures;
  helpId: string;
  /** It is being moved, and drawn elsewhere. */
  lifted: boolean;
  /** Its move is being saved: another would name a version that is about to be outdated. */
  locked: boolean;
  onOpen: (entry: Entry) => void;
}

/** A booking or a block. Only its working parts catch the pointer, so its waits can be booked. */
export function EntryCard(props: EntryCardProps): ReactElement {
  const { card, column, gestures, helpId, lifted, locked, onOpen } = props;
  const { entry, lane, nested, parts } = card;
  const work = workOf(card);
  const label = labelOf(card);
  const piece = {
    className: styles.work,
    onClick: () => onOpen(entry),
    onPointerDown: (event: PointerEvent) => locked || gestures.onPress(event, card, column),
  };

  return (
    <div
      className={classNames(styles.card, nested && styles.nested, lifted && styles.lifted)}
      style={{ '--lane': lane.index, '--lanes': lane.count } as CSSProperties}
      data-status={entry.kind === 'booking' ? entry.status : 'block'}
    >
      {parts.map(
        (part) =>
          part.kind !== 'work' && (
            <div key={part.start} className={styles[part.kind]} style={spanStyle(part)}>
              <span>{PART_LABELS[part.kind]}</span>
            </div>
          ),
      )}
      {work.map((part, i) => {
        const face = (
          <>
            <span className={styles.face}>
              <span className={styles.title}>
                <CardMarks entry={entry} />
                <strong>{titleOf(entry)}</strong>
              </span>
              {entry.kind === 'booking' && (
                <span className={styles.services}>{i > 0 ? 'Suite' : servicesOf(entry)}</span>
              )}
              {i === 0 && <span className={styles.time}>{spanOf(card)}</span>}
            </span>
            {i === work.length - 1 && <span className={styles.grip} data-grip />}
          </>
        );
        return i > 0 ? (
          <div key={i} {...piece} aria-hidden style={spanStyle(part)}>
            {face}
          </div>
        ) : (
          <button
            key={i}
            {...piece}
            type="button"
            aria-label={label}
            aria-describedby={helpId}
            title={label}
            data-entry={entry.id}
            style={spanStyle(part)}
            onKeyDown={(event) => locked || gestures.onKey(event, card, column)}
            onBlur={gestures.onBlur}
          >
            {face}
          </button>
        );
      })}
    </div>
  );
}
