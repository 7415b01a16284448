import { clamp } from '../geometry/move';

const LONG_PRESS_MS = 350;
/** How far a pointer may stray and still be pressing, in pixels. */
const SLOP = { mouse: 4, touch: 10 };
const EDGE_PX = 40;
const TOP_SCROLL_PX_PER_FRAME = 10;

export interface Point {
  x: number;
  y: number;
}

interface DragHandlers {
  onDrag: (point: Point) => void;
  onDrop: () => void;
  onCancel: () => void;
}

/** Pixels a frame, towards the edge that the pointer is close to and has moved towards. */
function pull(at: number, origin: number, low: number, high: number): number {
  const depth = at < origin ? Math.min(0, at - low - EDGE_PX) : Math.max(0, at - high + EDGE_PX);
  if (Math.abs(at - origin) < SLOP.touch) return 0;
  return clamp(depth / EDGE_PX, -1, 1) * TOP_SCROLL_PX_PER_FRAME;
}

/** The release that ends a drag would otherwise open the card, or book what lies under it. */
function swallowClick(): void {
  const swallowing = new AbortController();
  const options = { capture: true, signal: swallowing.signal };
  addEventListener('click', (event) => event.stopPropagation(), options);
  // A finger's release is not always followed by a click.
  for (const next of ['pointerdown', 'keydown'])
    addEventListener(next, () => swallowing.abort(), options);
  addEventListener('click', () => swallowing.abort(), options);
}

/**
 * Follows a press until its release. A mouse drags as soon as it moves; a finger must rest first,
 * or else it scrolls. Near an edge the scroller follows. Returns a way to give up.
 */
export function followPointer(
  press: PointerEvent,
  scroller: HTMLElement,
  { onDrag, onDrop, onCancel }: DragHandlers,
): () => void {
  const following = new AbortController();
  const { signal } = following;
  const isMouse = press.pointerType === 'mouse';
  const origin = { x: press.clientX, y: press.clientY };
  let point = origin;
  let dragging = false;

  function frame(): void {
    if (signal.aborted) return;
    const { left, right, top, bottom } = scroller.getBoundingClientRect();
    // The row of headings covers the top of the scroller.
    const below = top + parseFloat(getComputedStyle(scroller).scrollPaddingTop);
    scroller.scrollBy(pull(point.x, origin.x, left, right), pull(point.y, origin.y, below, bottom));
    onDrag(point);
    requestAnimationFrame(frame);
  }
  function begin(): void {
    dragging = true;
    frame();
  }
  function finish(outcome: () => void): void {
    if (signal.aborted) return;
    following.abort();
    clearTimeout(rest);
    if (!dragging) return;
    swallowClick();
    outcome();
  }
  const giveUp = (): void => finish(onCancel);
  const rest = isMouse ? undefined : setTimeout(begin, LONG_PRESS_MS);

  function onMove({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerId !== press.pointerId) return;
    point = { x, y };
    if (dragging) return onDrag(point);
    const strayed = Math.hypot(x - origin.x, y - origin.y) > (isMouse ? SLOP.mouse : SLOP.touch);
    if (strayed) (isMouse ? begin : giveUp)();
  }
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', () => finish(onDrop), { signal });
  addEventListener('pointercancel', giveUp, { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && giveUp(), { signal });
  if (!isMouse) addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return giveUp;
}
