import { useEffect, useRef, type RefObject } from 'react';

/** Brings the current tab into a side bar that is taller than the screen, without moving the page. */
export function useShownTab(tab: string): RefObject<HTMLDivElement | null> {
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const link = bar.current?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (link && link.bottom > innerHeight) {
      bar.current?.scrollBy(0, link.bottom + link.height - innerHeight);
    }
  }, [tab]);
  return bar;
}
