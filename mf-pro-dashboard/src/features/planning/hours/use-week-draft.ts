import type { WeeklyHours } from '@belle-heure/contracts';
import { useState } from 'react';
import { readWeek, toTypedWeek, type WeekErrors } from './hours-draft';
import { useErrorFocus, type ErrorFocus } from './use-error-focus';

export interface WeekDraft {
  typed: WeeklyHours;
  errors: WeekErrors;
  scope: ErrorFocus['scope'];
  change: (days: Partial<WeeklyHours>) => void;
  /** The hours to save, or null once their errors are shown. */
  read: () => WeeklyHours | null;
}

/** It follows the saved hours until something is typed. */
export function useWeekDraft(saved: WeeklyHours): WeekDraft {
  const [edited, setEdited] = useState<WeeklyHours>();
  const [refused, setRefused] = useState(false);
  const { scope, focusError } = useErrorFocus();
  const typed = edited ?? toTypedWeek(saved);
  const { hours, errors } = readWeek(typed);
  return {
    typed,
    errors: refused ? errors : {},
    scope,
    change: (days) => setEdited({ ...typed, ...days }),
    read: () => {
      setRefused(!hours);
      if (!hours) focusError();
      return hours;
    },
  };
}
