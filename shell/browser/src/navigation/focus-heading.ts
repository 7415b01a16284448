const WAIT_MS = 5_000;

let stopWaiting = (): void => undefined;

function focus(element: HTMLElement): void {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Focuses the page's heading, as soon as a page that starts as a skeleton has one. */
export function focusHeading(main: HTMLElement): void {
  stopWaiting();
  const heading = (): HTMLElement | undefined =>
    [...main.querySelectorAll('h1')].find((title) => title.getClientRects().length > 0);
  // A page may have put the focus where it wants it, in a dialog for one.
  if (main.querySelector('dialog[open]')) return;
  const present = heading();
  focus(present ?? main);
  if (present) return;

  const observer = new MutationObserver(() => {
    const arrived = heading();
    if (!arrived) return;
    stopWaiting();
    if (document.activeElement === main) focus(arrived);
  });
  const timer = setTimeout(() => stopWaiting(), WAIT_MS);
  stopWaiting = () => {
    observer.disconnect();
    clearTimeout(timer);
  };
  observer.observe(main, { childList: true, subtree: true });
}
