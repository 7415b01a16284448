import { useEffect, useRef, useState, type RefObject } from 'react';

export interface ErrorFocus {
  scope: RefObject<HTMLDivElement | null>;
  /** Once the errors are drawn, goes to the first field in `scope` that has one. */
  focusError: () => void;
}

export function useErrorFocus(): ErrorFocus {
  const scope = useRef<HTMLDivElement>(null);
  const [refusals, setRefusals] = useState(0);
  useEffect(() => {
    if (refusals > 0) scope.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [refusals]);
  return { scope, focusError: () => setRefusals((count) => count + 1) };
}
