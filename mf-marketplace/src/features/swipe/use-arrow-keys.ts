import { useEffect, useEffectEvent } from 'react';

/** Reports the left and right arrows, unless they are meant for a field, a dialog or the history. */
export function useArrowKeys(onArrow: (toTheRight: boolean) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, repeat, altKey, ctrlKey, metaKey, shiftKey, target } = event;
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    if (repeat || altKey || ctrlKey || metaKey || shiftKey) return;
    if (target instanceof Element && target.closest('input, textarea, select, dialog')) return;
    onArrow(key === 'ArrowRight');
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
