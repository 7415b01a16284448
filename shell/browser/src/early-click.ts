/**
 * The server's HTML is on screen before its code has loaded, and until then its buttons do nothing.
 * This holds their clicks. The function that it returns stops, and presses the last one again.
 */
export function holdEarlyClick(served: Element | null): () => void {
  let pressed: HTMLButtonElement | undefined;

  const hold = (event: Event): void => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    // A form that names its address is sent by the browser alone.
    if (!button || (button.type === 'submit' && button.form?.hasAttribute('action'))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    pressed = button;
  };
  served?.addEventListener('click', hold, { capture: true });

  return () => {
    served?.removeEventListener('click', hold, { capture: true });
    if (pressed?.isConnected) pressed.click();
  };
}
