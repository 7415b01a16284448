import { setImmediate as nextTurn } from 'node:timers/promises';
import { CalendarFault } from '../calendar-fault';

const SLICE_MS = 10;
const MAX_WORK_MS = 8000;

export function tooComplex(): CalendarFault {
  return new CalendarFault('Cet agenda est trop long à lire. Exportez une période plus courte.');
}

/** Cuts long work into slices, between which other requests are served, and bounds their sum. */
export class Pace {
  private sliceStart = performance.now();
  private workedMs = 0;

  constructor(private readonly maxWorkMs = MAX_WORK_MS) {}

  get due(): boolean {
    return performance.now() - this.sliceStart >= SLICE_MS;
  }

  async rest(): Promise<void> {
    this.workedMs += performance.now() - this.sliceStart;
    if (this.workedMs > this.maxWorkMs) throw tooComplex();
    await nextTurn();
    this.sliceStart = performance.now();
  }
}
