import { WEEKDAY_LABELS, WEEKDAYS, type Weekday } from '@belle-heure/locale';
import { Checkbox, IconButton } from '@belle-heure/ui';
import { Copy } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { CopyDay } from './copy-day';
import { toTyped } from './hours-draft';
import styles from './hours.module.css';
import { RangesField } from './ranges-field';
import type { WeekDraft } from './use-week-draft';

export const USUAL_DAY = [{ start: '09:00', end: '18:00' }];

interface DayRowProps {
  day: Weekday;
  draft: WeekDraft;
  /** What a day with no hours is called. */
  offLabel: string;
}

export function DayRow({ day, draft, offLabel }: DayRowProps): ReactElement {
  const { typed, errors, change } = draft;
  const [name, ranges] = [WEEKDAY_LABELS[day], typed[day]];
  const open = ranges.length > 0;
  const [beforeClosing, setBeforeClosing] = useState(toTyped(USUAL_DAY));
  const [copying, setCopying] = useState(false);
  const copyButton = useRef<HTMLButtonElement>(null);

  function toggle(): void {
    if (open) setBeforeClosing(ranges);
    change({ [day]: open ? [] : beforeClosing });
  }

  function copy(days: Weekday[]): void {
    change(Object.fromEntries(days.map((other) => [other, ranges])));
    setCopying(false);
    copyButton.current?.focus();
  }

  return (
    <div className={styles.day}>
      <Checkbox label={name} checked={open} onChange={toggle} />
      {open ? (
        <>
          <RangesField
            name={name}
            ranges={ranges}
            error={errors[day]}
            onChange={(next) => change({ [day]: next })}
          />
          <IconButton
            ref={copyButton}
            icon={Copy}
            label={`${name}, copier sur d’autres jours`}
            aria-expanded={copying}
            className={styles.aside}
            onClick={() => setCopying(!copying)}
          />
        </>
      ) : (
        <p className={styles.off}>{offLabel}</p>
      )}
      {open && copying && (
        <CopyDay
          from={day}
          openDays={WEEKDAYS.filter((other) => typed[other].length > 0)}
          onCopy={copy}
        />
      )}
    </div>
  );
}
