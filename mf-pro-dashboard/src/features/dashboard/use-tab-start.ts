import { useEffect, useRef, type RefObject } from 'react';

/** To the shell a tab is only a query string, so the move to its top, focus included, is made here. */
export function useTabStart(tab: string): RefObject<HTMLDivElement | null> {
  const panel = useRef<HTMLDivElement>(null);
  const shown = useRef(tab);
  useEffect(() => {
    if (shown.current === tab) return;
    shown.current = tab;
    scrollTo(0, 0);
    panel.current?.focus({ preventScroll: true });
  }, [tab]);
  return panel;
}
