/** What must be undone, in reverse order, whether a start succeeds or fails half-way. */
export class Teardown {
  private readonly steps: (() => unknown)[] = [];
  private running: Promise<void> | undefined;

  add(step: () => unknown): void {
    this.steps.push(step);
  }

  /** Runs every step once, even after one that fails, then rejects with the first failure. */
  run(): Promise<void> {
    this.running ??= (async () => {
      const failures: unknown[] = [];
      for (const step of this.steps.toReversed()) {
        await Promise.resolve()
          .then(step)
          .catch((error: unknown) => failures.push(error));
      }
      if (failures.length > 0) throw failures[0];
    })();
    return this.running;
  }
}
