import { WEEKDAY_LABELS, WEEKDAYS, type Weekday } from '@belle-heure/locale';
import { Button, Chip, ChipGroup } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import styles from './hours.module.css';

interface CopyDayProps {
  from: Weekday;
  /** Ticked at first. */
  openDays: Weekday[];
  onCopy: (days: Weekday[]) => void;
}

export function CopyDay({ from, openDays, onCopy }: CopyDayProps): ReactElement {
  const [days, setDays] = useState(openDays);
  return (
    <div className={styles.copy}>
      <ChipGroup legend={`Copier les horaires du ${WEEKDAY_LABELS[from].toLowerCase()} sur`}>
        {WEEKDAYS.filter((day) => day !== from).map((day) => (
          <Chip
            key={day}
            label={WEEKDAY_LABELS[day]}
            checked={days.includes(day)}
            onChange={({ target }) =>
              setDays(target.checked ? [...days, day] : days.filter((other) => other !== day))
            }
          />
        ))}
      </ChipGroup>
      <Button size="sm" onClick={() => onCopy(days)}>
        Appliquer
      </Button>
    </div>
  );
}
