import { readFileSync } from 'node:fs';

/**
 * Business time. Outside production, a file shared by every process of a stack may hold an offset
 * in milliseconds. It is read at each use, so a change holds everywhere from the next request.
 */
export class Clock {
  constructor(private readonly offsetFile?: string) {}

  now(): Date {
    return new Date(Date.now() + this.offset());
  }

  private offset(): number {
    if (this.offsetFile === undefined) return 0;
    try {
      return Number(readFileSync(this.offsetFile, 'utf8')) || 0;
    } catch {
      return 0;
    }
  }
}
