import type { Slot } from '@belle-heure/contracts';
import { formatDay } from '@belle-heure/locale';
import { Alert, Button, EmptyState, ErrorState } from '@belle-heure/ui';
import { CalendarX } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { MonthGrid } from './month-grid';
import { MonthSkeleton, TimesSkeleton } from './picker-skeletons';
import { SlotList } from './slot-list';
import styles from './slot-picker.module.css';
import type { Calendar, CalendarView } from './use-calendar';

interface SlotPickerProps {
  calendar: Calendar;
  usualPriceCents: number;
  selected: string | undefined;
  onSelect: (slot: Slot) => void;
  /** Shown just above the times. */
  notice: ReactNode;
  /** Shown just below them. */
  waitingList?: ReactNode;
}

export function SlotPicker(props: SlotPickerProps): ReactElement {
  const { view, problem, showMonth, selectDate, reload } = props.calendar;
  const times = useRef<HTMLDivElement>(null);

  /** On a small screen the day's times would otherwise change out of sight. */
  function showDay(date: string): void {
    flushSync(() => selectDate(date));
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    times.current?.scrollIntoView({ block: 'nearest', behavior: still ? 'instant' : 'smooth' });
  }

  if (!view && problem === 'failed') return <Failure onRetry={reload} />;
  if (!view) {
    return (
      <div className={styles.picker}>
        {problem === 'not-known-yet' && (
          <Alert>
            Les disponibilités arrivent. Elles s’afficheront ici dans quelques secondes.
          </Alert>
        )}
        <MonthSkeleton />
        <TimesSkeleton />
      </div>
    );
  }
  if (view.fullyBooked) {
    return (
      <EmptyState icon={CalendarX} title="Aucun créneau disponible" headingLevel={3}>
        Rien n’est libre en ligne jusqu’au {formatDay(view.lastBookableDate, 'long')}. Vous pouvez
        appeler l’établissement.
      </EmptyState>
    );
  }
  return (
    <div className={styles.picker}>
      <MonthGrid view={view} onMonth={showMonth} onDate={showDay} />
      {props.notice}
      <div ref={times} className={styles.times}>
        <Times {...props} view={view} />
        {props.waitingList}
      </div>
      {view.timeZone !== 'Europe/Paris' && (
        <p className={styles.note}>Les horaires sont à l’heure locale de l’établissement.</p>
      )}
    </div>
  );
}

function Times({
  calendar,
  view,
  usualPriceCents,
  selected,
  onSelect,
}: SlotPickerProps & { view: CalendarView }): ReactElement | null {
  const { days, date, slots, timeZone, laterDate } = view;
  if (calendar.problem === 'failed') return <Failure onRetry={calendar.reload} />;
  if (!days) return <TimesSkeleton />;
  if (date && slots.length === 0) return null;
  if (date) return <SlotList {...{ date, slots, timeZone, usualPriceCents, selected, onSelect }} />;
  return (
    <div className={styles.emptyMonth}>
      <p role="status">Aucun créneau ce mois-ci.</p>
      {laterDate && (
        <Button variant="secondary" size="sm" onClick={() => calendar.selectDate(laterDate)}>
          Prochain créneau&nbsp;: {formatDay(laterDate)}
        </Button>
      )}
    </div>
  );
}

function Failure({ onRetry }: { onRetry: () => void }): ReactElement {
  return (
    <ErrorState
      title="Impossible de charger les disponibilités"
      headingLevel={3}
      onRetry={onRetry}
    />
  );
}
