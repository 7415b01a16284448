import { useEffect, useRef, type RefObject } from 'react';

/** A card moved to another column is a new element: it takes back the focus that the old one had. */
export function useKeptFocus(
  scroller: RefObject<HTMLElement | null>,
  heldId: string | undefined,
  movesSaving: number,
): void {
  const lastHeld = useRef<string>(null);
  useEffect(() => {
    if (heldId) lastHeld.current = heldId;
    if (heldId || movesSaving > 0 || !lastHeld.current) return;
    if (document.activeElement === document.body) {
      scroller.current?.querySelector<HTMLElement>(`[data-entry="${lastHeld.current}"]`)?.focus();
    }
    lastHeld.current = null;
  }, [scroller, heldId, movesSaving]);
}
