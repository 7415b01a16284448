import { formatDay, plural } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Column } from '../geometry/columns';
import styles from './headings.module.css';

function summaryOf({ cards, openings, absences, staffName }: Column): string {
  const count = cards.filter(({ entry }) => entry.kind === 'booking').length;
  if (count > 0) return plural(count, 'rendez-vous', 'rendez-vous');
  if (openings.length > 0) return 'Aucun rendez-vous';
  return absences[0]?.label ?? (staffName ? 'Ne travaille pas' : 'Fermé');
}

interface HeadingsProps {
  columns: Column[];
  today: string;
  /** In a week, where each day's heading leads to that day. */
  dayHref?: (date: string) => string;
}

export function Headings({ columns, today, dayHref }: HeadingsProps): ReactElement {
  const days = [...new Set(columns.map(({ date }) => date))].map((date) => ({
    date,
    people: columns.filter((column) => column.date === date),
  }));
  return (
    <div className={styles.headings}>
      <div className={styles.corner} />
      {dayHref
        ? days.map(({ date, people }) => (
            <Link
              key={date}
              to={dayHref(date)}
              aria-current={date === today ? 'date' : undefined}
              className={styles.day}
              style={{ gridColumn: `span ${people.length}` }}
            >
              <strong>{formatDay(date).replace(/ \S+$/, '')}</strong>
              {people.length > 1 && (
                <span aria-hidden className={styles.people}>
                  {people.map(({ key, staffName }) => (
                    <span key={key}>{staffName}</span>
                  ))}
                </span>
              )}
            </Link>
          ))
        : columns.map((column) => (
            <div key={column.key} className={styles.person}>
              {column.staffName && <strong>{column.staffName}</strong>}
              <span>{summaryOf(column)}</span>
            </div>
          ))}
    </div>
  );
}
