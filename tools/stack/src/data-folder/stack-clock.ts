import type { DataFolder } from './data-folder';

const FILE = 'run/clock';

/** The business time of every process of a stack: an offset from the real time, in a file. */
export class StackClock {
  readonly file: string;
  private offsetMs = 0;

  constructor(private readonly folder: DataFolder) {
    this.file = folder.path(FILE);
  }

  now(): Date {
    return new Date(Date.now() + this.offsetMs);
  }

  /** The clock runs on from `at`; null is the real time. */
  set(at: Date | null): void {
    if (at && Number.isNaN(at.getTime())) throw new Error('The clock needs a valid date.');
    this.shift(at ? at.getTime() - Date.now() : 0);
  }

  /** Whatever `work` does to the clock, it is afterwards as if it had never been touched. */
  async restoringAfter(work: () => Promise<void>): Promise<void> {
    const before = this.offsetMs;
    try {
      await work();
    } finally {
      this.shift(before);
    }
  }

  private shift(offsetMs: number): void {
    this.offsetMs = offsetMs;
    this.folder.write(FILE, String(offsetMs));
  }
}
