import { useState, type DOMAttributes } from 'react';

export const SWIPE_THRESHOLD_PX = 100;

interface Drag {
  /** In pixels, positive to the right. */
  offset: number;
  handlers: DOMAttributes<HTMLElement>;
}

/** Follows a finger or a mouse sideways, and reports a release past the threshold. */
export function useDrag(onSwipe: (toTheRight: boolean) => void): Drag {
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  return {
    offset: drag ? drag.to - drag.from : 0,
    handlers: {
      onPointerDown({ isPrimary, button, target, currentTarget, pointerId, clientX }) {
        if (!isPrimary || button !== 0 || (target as Element).closest('a')) return;
        currentTarget.setPointerCapture(pointerId);
        setDrag({ from: clientX, to: clientX });
      },
      onPointerMove({ isPrimary, clientX }) {
        if (isPrimary) setDrag((current) => current && { ...current, to: clientX });
      },
      onPointerUp({ isPrimary, clientX }) {
        if (!isPrimary || !drag) return;
        setDrag(undefined);
        if (Math.abs(clientX - drag.from) > SWIPE_THRESHOLD_PX) onSwipe(clientX > drag.from);
      },
      onPointerCancel: () => setDrag(undefined),
      // The browser would otherwise start dragging the picture itself.
      onDragStart: (event) => event.preventDefault(),
    },
  };
}
