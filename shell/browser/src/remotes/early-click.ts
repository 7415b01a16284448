import type { ShellApi } from '@belle-heure/contracts';

/**
 * The server's HTML is on screen before its remote has loaded, and until then its buttons do
 * nothing. The last one pressed meanwhile is pressed again once the page works.
 */
export function keepEarlyClick(outlet: HTMLElement, shell: ShellApi): void {
  const served = outlet.querySelector(':scope > div');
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

  const stop = shell.on('page-shown', () => {
    stop();
    // After the render that follows hydration, in which the page learns who is signed in.
    setTimeout(() => {
      served?.removeEventListener('click', hold, { capture: true });
      if (pressed?.isConnected) pressed.click();
    });
  });
}
