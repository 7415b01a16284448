import { MAX_RANGES_A_DAY, type Opening } from '@belle-heure/contracts';
import { IconButton } from '@belle-heure/ui';
import { Plus, X } from 'lucide-react';
import { Fragment, useId, useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { BOUNDS, tidyTime, type DayError } from './hours-draft';
import styles from './hours.module.css';

const BOUND_LABELS = { start: 'début', end: 'fin' };

interface RangesFieldProps {
  /** Starts the name of each control: `Lundi`. */
  name: string;
  ranges: Opening[];
  error: DayError | undefined;
  onChange: (ranges: Opening[]) => void;
}

/** One day's ranges, as typed. There is always at least one. */
export function RangesField({ name, ranges, error, onChange }: RangesFieldProps): ReactElement {
  const errorId = useId();
  const list = useRef<HTMLDivElement>(null);

  function resize(next: Opening[]): void {
    flushSync(() => onChange(next));
    list.current?.querySelectorAll('input')[2 * (next.length - 1)]?.focus();
  }

  function input(range: Opening, index: number, bound: keyof Opening): ReactElement {
    const invalid = error && [`${index}.${bound}`, ''].includes(error.field);
    const set = (text: string): void => onChange(ranges.with(index, { ...range, [bound]: text }));
    return (
      <input
        aria-label={`${name}, ${BOUND_LABELS[bound]}${index > 0 ? ` de la plage ${index + 1}` : ''}`}
        aria-invalid={invalid || undefined}
        aria-describedby={invalid ? errorId : undefined}
        autoComplete="off"
        maxLength={16}
        placeholder={bound === 'start' ? 'Début' : 'Fin'}
        className={styles.time}
        value={range[bound]}
        onChange={({ target }) => set(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={({ target: { value } }) => tidyTime(value) !== value && set(tidyTime(value))}
      />
    );
  }

  return (
    <div ref={list} className={styles.ranges}>
      {ranges.map((range, index) => (
        <div key={index} className={styles.range}>
          {BOUNDS.map((bound) => (
            <Fragment key={bound}>
              {bound === 'end' && <span aria-hidden>–</span>}
              {input(range, index, bound)}
            </Fragment>
          ))}
          {ranges.length > 1 && (
            <IconButton
              icon={X}
              label={`${name}, retirer la plage ${index + 1}`}
              onClick={() => resize(ranges.toSpliced(index, 1))}
            />
          )}
          {index === ranges.length - 1 && ranges.length < MAX_RANGES_A_DAY && (
            <IconButton
              icon={Plus}
              label={`${name}, ajouter une plage`}
              onClick={() => resize([...ranges, { start: '', end: '' }])}
            />
          )}
        </div>
      ))}
      {error && (
        <p id={errorId} role="alert" className={styles.error}>
          {error.message}
        </p>
      )}
    </div>
  );
}
