const WINDOW_MS = 1000;
const BATCHES_IN_WINDOW = 6;
const LINGER_MS = 250;

/**
 * Fetching and completing a batch costs more than handling an event. Lone events are fetched at
 * once; when they keep overlapping, a worker lingers after each batch, so that the next is fuller.
 */
export class Pace {
  private recent: number[] = [];
  private lingeringUntil = 0;

  /** The milliseconds to wait after a batch that ends at `now`. */
  after(batch: { size: number; full: boolean }, now: number): number {
    if (batch.size === 1) return 0;
    this.recent = [...this.recent.filter((at) => now - at < WINDOW_MS), now];
    const flowing = now < this.lingeringUntil;
    if (batch.full || (this.recent.length < BATCHES_IN_WINDOW && !flowing)) return 0;
    this.lingeringUntil = now + WINDOW_MS;
    return LINGER_MS;
  }
}
