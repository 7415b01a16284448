import { existsSync } from 'node:fs';

/**
 * Whether the demo is being loaded: what is created meanwhile must never cause a mail or an SMS.
 * Outside production, a file shared by every process of a stack says so by existing.
 */
export class Silence {
  constructor(private readonly markerFile?: string) {}

  isOn(): boolean {
    return this.markerFile !== undefined && existsSync(this.markerFile);
  }
}
