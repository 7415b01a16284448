import { useHost, useSession } from '@belle-heure/remote-kit';
import { useEffect, useState } from 'react';
import { runCheck, type CheckResult } from './run-check';

interface Check {
  /** It stays on screen during a refresh, but never outlives the sign-in that asked for it. */
  result: CheckResult | undefined;
  checking: boolean;
  refresh: () => void;
}

export function useCheck(): Check {
  const { shell } = useHost();
  const session = useSession();
  const userId = session.status === 'signed-in' ? session.user.id : null;
  const [run, setRun] = useState(0);
  const [last, setLast] = useState<{ run: number; userId: string | null; result: CheckResult }>();

  useEffect(() => {
    let current = true;
    void runCheck(shell).then((result) => {
      if (current) setLast({ run, userId, result });
    });
    return () => {
      current = false;
    };
  }, [shell, run, userId]);

  const own = last?.userId === userId ? last : undefined;
  return { result: own?.result, checking: own?.run !== run, refresh: () => setRun(run + 1) };
}
