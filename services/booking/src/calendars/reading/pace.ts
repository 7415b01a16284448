import { setImmediate as nextTurn } from 'node:timers/promises';
import { CalendarFault } from '../calendar-fault';

const SLICE_MS = 10;
const MAX_WORK_MS = 6000;

export function tooComplex(): CalendarFault {
  return new CalendarFault('Cet agenda est trop long à lire. Exportez une période plus courte.');
}

/** Cuts long work into slices, between which other requests are served, and bounds their sum. */
export class Pace {
  private sliceStart = performance.now();
  private usedAtStart = process.cpuUsage();
  private workedMs = 0;

  constructor(private readonly maxWorkMs = MAX_WORK_MS) {}

  get due(): boolean {
    return performance.now() - this.sliceStart >= SLICE_MS;
  }

  async rest(): Promise<void> {
    // The processor's time, so that a busy machine does not refuse what a quiet one reads.
    const { user, system } = process.cpuUsage(this.usedAtStart);
    this.workedMs += (user + system) / 1000;
    if (this.workedMs > this.maxWorkMs) throw tooComplex();
    await nextTurn();
    this.usedAtStart = process.cpuUsage();
    this.sliceStart = performance.now();
  }
}
