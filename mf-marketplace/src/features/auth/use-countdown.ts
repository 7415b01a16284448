import { useEffect, useState } from 'react';

/** The seconds that are left, and the function that starts counting them. */
export function useCountdown(): [number, (seconds: number) => void] {
  const [deadline, setDeadline] = useState<number>();
  const [secondsLeft, setSecondsLeft] = useState(0);

  // Counted from a deadline, because a tab in the background skips ticks.
  useEffect(() => {
    if (deadline === undefined) return undefined;
    const timer = setInterval(() => {
      const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
      setSecondsLeft(left);
      if (left === 0) clearInterval(timer);
    }, 250);
    return () => clearInterval(timer);
  }, [deadline]);

  function start(seconds: number): void {
    setDeadline(performance.now() + seconds * 1000);
    setSecondsLeft(seconds);
  }

  return [secondsLeft, start];
}
