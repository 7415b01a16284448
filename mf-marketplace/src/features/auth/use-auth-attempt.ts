import { ApiError, useShell } from '@belle-heure/remote-kit';
import { useState } from 'react';
import { useCountdown } from './use-countdown';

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
  const [secondsToWait, wait] = useCountdown();

  const run: AuthAttempt['run'] = async (call, showByField) => {
    setFailure(undefined);
    try {
      await call();
    } catch (error) {
      if (!(error instanceof ApiError) || error.status >= 500) {
        setFailure(
          error instanceof ApiError && error.status === 503 ? error.message : fallbackMessage,
        );
      } else if (error.status === 429 && error.code !== 'too_many_links') {
        notify({ tone: 'error', message: 'Veuillez patienter avant de réessayer.' });
        wait(Math.max(LOCKOUT_SECONDS, Number(error.problem.retryAfterSeconds ?? 0)));
      } else if (!showByField(error)) {
        setFailure(error.message);
      }
    }
  };

  return { failure, secondsToWait, run };
}
