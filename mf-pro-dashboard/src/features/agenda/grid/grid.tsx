import type { AgendaDays } from '@belle-heure/contracts';
import { VisuallyHidden } from '@belle-heure/ui';
import { useId, useRef, type CSSProperties, type ReactElement } from 'react';
import { describePlace } from '../entry-text';
import type { Column, Entry } from '../geometry/columns';
import { hoursShown } from '../geometry/hours';
import type { Move } from '../geometry/move';
import type { Spot } from '../geometry/spot';
import { minuteOn } from '../geometry/wall-minutes';
import { EntryCard } from './entry-card';
import { Ghost } from './ghost';
import { GridColumn } from './grid-column';
import styles from './grid.module.css';
import { Headings } from './headings';
import { TimeAxis } from './time-axis';
import { useFirstScroll } from './use-first-scroll';
import { useGestures } from './use-gestures';
import { useKeptFocus } from './use-kept-focus';

interface GridProps {
  agenda: AgendaDays;
  columns: Column[];
  loading: boolean;
  saving: Move[];
  dayHref: (date: string) => string;
  onPick: (spot: Spot) => void;
  onOpen: (entry: Entry) => void;
  onDrop: (move: Move) => void;
}

export function Grid(props: GridProps): ReactElement {
  const { agenda, columns, loading, saving, dayHref, onPick, onOpen, onDrop } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const hours = hoursShown(columns);
  const gestures = useGestures({ scroller, columns, hours, onDrop });
  const { move } = gestures;
  const moves = move ? [...saving, move] : saving;
  const now = minuteOn(agenda.today, agenda.now, agenda.timeZone);
  const isWeek = agenda.days.length > 1;
  const scale = { '--first': hours.start, '--last': hours.end, '--columns': columns.length };
  useFirstScroll(scroller, { columns, hours, today: agenda.today, now });
  useKeptFocus(scroller, move?.by === 'keyboard' ? move.entry.id : undefined, saving.length);

  return (
    <div
      ref={scroller}
      role="group"
      aria-label="Grille horaire"
      aria-busy={loading}
      tabIndex={0}
      className={styles.scroller}
      data-week={isWeek || undefined}
      data-dragging={move?.by === 'pointer' || undefined}
    >
      <div className={styles.canvas} style={scale as CSSProperties}>
        <Headings columns={columns} today={agenda.today} dayHref={isWeek ? dayHref : undefined} />
        <TimeAxis hours={hours} />
        {columns.map((column, i) => (
          <GridColumn
            key={column.key}
            column={column}
            hours={hours}
            now={column.date === agenda.today ? now : undefined}
            opensDay={column.date !== columns[i - 1]?.date}
            onPick={onPick}
          >
            {column.cards.map((card) => (
              <EntryCard
                key={card.entry.id}
                {...{ card, column, gestures, helpId, onOpen }}
                lifted={moves.some(({ entry }) => entry.id === card.entry.id)}
                locked={saving.some(({ entry }) => entry.id === card.entry.id)}
              />
            ))}
            {moves
              .filter(({ to }) => to.column.key === column.key)
              .map((shown) => (
                <Ghost key={shown.entry.id} move={shown} follow={move?.by === 'keyboard'} />
              ))}
          </GridColumn>
        ))}
      </div>
      <p id={helpId} hidden>
        Les flèches déplacent, Majuscule avec haut ou bas change la durée, Entrée enregistre, Échap
        annule.
      </p>
      <VisuallyHidden>
        <span role="status">{move?.by === 'keyboard' && describePlace(move.to)}</span>
      </VisuallyHidden>
    </div>
  );
}
