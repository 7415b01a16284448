import { ApiError, useShell } from '@belle-heure/remote-kit';
import { useEffect, useState } from 'react';

const LOCKOUT_SECONDS = 40;

export interface AuthAttempt {
  /** A refusal that belongs to no field. */
  failure: string | undefined;
  /** Above zero while the server has asked for a pause. */
  secondsToWait: number;
  /** `showByField` places a refusal beside its fields, and says whether it could. */
  run: (call: () => Promise<unknown>, showByField: (error: ApiError) => boolean) => Promise<void>;
}

export function useAuthAttempt(fallbackMessage: string): AuthAttempt {
  const { notify } = useShell();
  const [failure, setFailure] = useState<string>();
  const [lockedUntil, setLockedUntil] = useState<number>();
  const [secondsToWait, setSecondsToWait] = useState(0);

  // Counted from a deadline, because a tab in the background skips ticks.
  useEffect(() => {
    if (lockedUntil === undefined) return undefined;
    const timer = setInterval(() => {
      const left = Math.max(0, Math.ceil((lockedUntil - performance.now()) / 1000));
      setSecondsToWait(left);
      if (left === 0) clearInterval(timer);
    }, 250);
    return () => clearInterval(timer);
  }, [lockedUntil]);

  const run: AuthAttempt['run'] = async (call, showByField) => {
    setFailure(undefined);
    try {
      await call();
    } catch (error) {
      if (!(error instanceof ApiError) || error.status >= 500) {
        setFailure(fallbackMessage);
      } else if (error.status === 429) {
        notify({ tone: 'error', message: 'Veuillez patienter avant de réessayer.' });
        setLockedUntil(performance.now() + LOCKOUT_SECONDS * 1000);
        setSecondsToWait(LOCKOUT_SECONDS);
      } else if (!showByField(error)) {
        setFailure(error.message);
      }
    }
  };

  return { failure, secondsToWait, run };
}
