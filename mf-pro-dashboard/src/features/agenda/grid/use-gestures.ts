import { DESK_STEP_MINUTES } from '@belle-heure/contracts';
import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type RefObject,
} from 'react';
import type { Card, Column } from '../geometry/columns';
import { pickUp, shifted, snap, stretched, type Move } from '../geometry/move';
import type { Span } from '../geometry/wall-minutes';
import { followPointer } from './follow-pointer';
import { minuteAt } from './scale';

/** A finger cannot aim at five minutes. */
const TOUCH_STEP_MINUTES = 15;
const KEY_MINUTES: Record<string, number> = {
  ArrowUp: -DESK_STEP_MINUTES,
  ArrowDown: DESK_STEP_MINUTES,
  PageUp: -60,
  PageDown: 60,
};
const KEY_COLUMNS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export interface Gestures {
  /** The entry in hand, not yet saved. */
  move: (Move & { by: 'pointer' | 'keyboard' }) | null;
  onPress: (event: PointerEvent, card: Card, column: Column) => void;
  onKey: (event: KeyboardEvent, card: Card, column: Column) => void;
  onBlur: () => void;
}

interface Surface {
  scroller: RefObject<HTMLElement | null>;
  columns: Column[];
  hours: Span;
  onDrop: (move: Move) => void;
}

/** Moving and resizing a card, by mouse, finger or keyboard. */
export function useGestures({ scroller, columns, hours, onDrop }: Surface): Gestures {
  const [move, setMove] = useState<Gestures['move']>(null);
  const drag = useRef<{ started: boolean; giveUp?: () => void }>({ started: false });

  // Unless this listener is there before the touch starts, the browser scrolls under a drag.
  useEffect(() => {
    const element = scroller.current;
    const state = drag.current;
    const holdStill = (event: TouchEvent): void => {
      if (state.started && event.cancelable) event.preventDefault();
    };
    element?.addEventListener('touchmove', holdStill, { passive: false });
    return () => {
      element?.removeEventListener('touchmove', holdStill);
      state.giveUp?.();
    };
  }, [scroller]);

  function release(dropped?: Move): void {
    drag.current.started = false;
    setMove(null);
    if (dropped) onDrop(dropped);
  }

  function onPress(event: PointerEvent, card: Card, column: Column): void {
    const elements = [...(scroller.current?.querySelectorAll('[data-column]') ?? [])];
    const [axis] = elements;
    if (!scroller.current || !axis || event.button !== 0 || !event.isPrimary) return;
    const resizing = event.target instanceof HTMLElement && 'grip' in event.target.dataset;
    const step = event.pointerType === 'mouse' ? DESK_STEP_MINUTES : TOUCH_STEP_MINUTES;
    const grabbed = minuteAt(event.clientY, axis, hours);
    const held = pickUp(card, column);
    let latest: Move | undefined;

    drag.current.giveUp = followPointer(event.nativeEvent, scroller.current, {
      onDrag({ x, y }) {
        const by = snap(minuteAt(y, axis, hours) - grabbed, step);
        const index = elements.findLastIndex((one) => one.getBoundingClientRect().left <= x);
        const next = resizing
          ? stretched(held, by)
          : shifted(held, by, columns[Math.max(0, index)] ?? column, hours);
        const { to } = next;
        const was = latest?.to;
        if (was?.column === to.column && was.start === to.start && was.minutes === to.minutes)
          return;
        latest = next;
        drag.current.started = true;
        setMove({ ...next, by: 'pointer' });
      },
      onDrop: () => release(latest),
      onCancel: () => release(),
    });
  }

  function onKey(event: KeyboardEvent, card: Card, column: Column): void {
    const { key } = event;
    if (move?.by === 'pointer' || event.altKey || event.ctrlKey || event.metaKey) return;
    if (move && (key === 'Enter' || key === 'Escape')) {
      event.preventDefault();
      return release(key === 'Enter' ? move : undefined);
    }
    const minutes = KEY_MINUTES[key] ?? 0;
    const across = KEY_COLUMNS[key] ?? 0;
    if (minutes === 0 && across === 0) return;
    event.preventDefault();
    const held = move ?? pickUp(card, column);
    const index = columns.findIndex((one) => one.key === held.to.column.key);
    const next = event.shiftKey
      ? stretched(held, minutes)
      : shifted(held, minutes, columns[index + across] ?? held.to.column, hours);
    setMove({ ...next, by: 'keyboard' });
  }

  return { move, onPress, onKey, onBlur: () => move?.by === 'keyboard' && release() };
}
