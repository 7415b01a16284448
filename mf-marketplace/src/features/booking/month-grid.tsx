import { formatDay, formatMonth, WEEKDAY_LABELS, WEEKDAYS } from '@belle-heure/locale';
import { IconButton } from '@belle-heure/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import styles from './month-grid.module.css';
import { clampDate, dateAfterKey, monthOf, nextMonth, previousMonth, weeksOf } from './months';
import type { CalendarView } from './use-calendar';

interface MonthGridProps {
  view: CalendarView;
  onMonth: (month: string) => void;
  onDate: (date: string) => void;
}

/** One tab stop; the arrows, Home, End, Page Up and Page Down move within it, across months too. */
export function MonthGrid({ view, onMonth, onDate }: MonthGridProps): ReactElement {
  const { month, today, lastBookableDate, days, fullDates } = view;
  const titleId = useId();
  const grid = useRef<HTMLTableElement>(null);
  const [focused, setFocused] = useState<string>();
  const tabStop =
    focused && monthOf(focused) === month
      ? focused
      : (view.date ?? clampDate(month, today, lastBookableDate));
  const hasPrevious = month > today;
  const hasNext = nextMonth(month) <= lastBookableDate;

  function moveFocus(event: KeyboardEvent, from: string): void {
    const wanted = dateAfterKey(from, event.key);
    if (!wanted || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const target = clampDate(wanted, today, lastBookableDate);
    flushSync(() => {
      setFocused(target);
      if (monthOf(target) !== month) onMonth(monthOf(target));
    });
    grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  function dayButton(date: string): ReactElement {
    const free = days?.some((day) => day.date === date) ?? false;
    const full = fullDates.includes(date);
    return (
      <button
        type="button"
        tabIndex={date === tabStop ? 0 : -1}
        aria-label={formatDay(date, 'full') + (full ? ', complet' : '')}
        className={full ? styles.full : undefined}
        aria-pressed={date === view.date}
        aria-disabled={!free && !full}
        aria-current={date === today ? 'date' : undefined}
        onKeyDown={(event) => moveFocus(event, date)}
        onClick={() => {
          if (!free && !full) return;
          setFocused(date);
          onDate(date);
        }}
      >
        {Number(date.slice(8))}
        {date.endsWith('-01') && <sup>er</sup>}
      </button>
    );
  }

  return (
    <div>
      <div className={styles.header}>
        <h3 id={titleId} aria-live="polite">
          {formatMonth(month)}
        </h3>
        <IconButton
          icon={ChevronLeft}
          label="Mois précédent"
          aria-disabled={!hasPrevious}
          onClick={() => hasPrevious && onMonth(previousMonth(month))}
        />
        <IconButton
          icon={ChevronRight}
          label="Mois suivant"
          aria-disabled={!hasNext}
          onClick={() => hasNext && onMonth(nextMonth(month))}
        />
      </div>
      <table ref={grid} role="grid" aria-labelledby={titleId} className={styles.grid}>
        <thead>
          <tr>
            {WEEKDAYS.map((weekday) => (
              <th key={weekday} scope="col" abbr={WEEKDAY_LABELS[weekday]}>
                {WEEKDAY_LABELS[weekday].slice(0, 3)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month).map((week, row) => (
            <tr key={row}>
              {week.map((date, column) => (
                <td key={date ?? column}>{date && dayButton(date)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {fullDates.length > 0 && (
        <p className={styles.legend}>Complet&nbsp;: liste d’attente ouverte</p>
      )}
    </div>
  );
}
