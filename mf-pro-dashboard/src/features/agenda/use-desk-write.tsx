import type { Clash } from '@belle-heure/contracts';
import { ApiError, readAgain } from '@belle-heure/remote-kit';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { BOOKINGS } from '../bookings/queries';
import { ClashDialog, type Insistence } from './clash-dialog';

export interface Write {
  send: (insistence: Insistence) => Promise<unknown>;
  /** How many dates it books, for a series. */
  dates?: number;
  onSaved: () => void;
  onFailed?: (error: Error) => void;
  /** However it ends, a declined override included. */
  onSettled?: () => void;
}

export interface DeskWrite {
  start: (write: Write) => void;
  busy: boolean;
  error: Error | null;
  /** To render, outside any form: what is in the way, and whether to save all the same. */
  question: ReactNode;
}

/** Whether someone else changed the booking or block first. */
export const isOutdated = (error: Error | null): boolean =>
  error instanceof ApiError && ['booking_changed', 'block_changed'].includes(error.code);

/** Saves to the agenda. Its outcome is told once the screen shows the agenda as it now is. */
export function useDeskWrite(): DeskWrite {
  const client = useQueryClient();
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<Error | null>(null);
  const [asked, setAsked] = useState<{ write: Write; clashes: Clash[]; earlier: Insistence }>();

  async function attempt(write: Write, insistence: Insistence): Promise<void> {
    setAsked(undefined);
    setError(null);
    setRunning((count) => count + 1);
    const failure = await write.send(insistence).then(
      () => null,
      (thrown: Error) => thrown,
    );
    const reading = readAgain(client, BOOKINGS);
    if (!failure || isOutdated(failure)) await reading;
    setRunning((count) => count - 1);
    if (failure instanceof ApiError && failure.code === 'agenda_conflict') {
      return setAsked({ write, clashes: failure.problem.clashes as Clash[], earlier: insistence });
    }
    setError(failure);
    if (failure) write.onFailed?.(failure);
    else write.onSaved();
    write.onSettled?.();
  }

  const question = asked && (
    <ClashDialog
      clashes={asked.clashes}
      dates={asked.write.dates ?? 1}
      skipped={asked.earlier.skipDates ?? []}
      onInsist={(insistence) => void attempt(asked.write, insistence)}
      onClose={() => {
        setAsked(undefined);
        asked.write.onSettled?.();
      }}
    />
  );
  return { start: (write) => void attempt(write, {}), busy: running > 0, error, question };
}
