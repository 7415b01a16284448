/** A tab that is hidden meanwhile never paints. */
const LONGEST_WAIT_MS = 1_000;

/** Resolves once the server's HTML is on screen, or at once if nobody is looking. */
export function firstPaint(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    new PerformanceObserver((entries) => {
      if (entries.getEntriesByName('first-contentful-paint').length > 0) resolve();
    }).observe({ type: 'paint', buffered: true });
  });
}
