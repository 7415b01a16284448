import { Clock } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../availability/ranges';
import { tooManyReadings } from './calendar-refusals';

export const READINGS_PER_MINUTE = 20;
const AT_ONCE = { establishment: 2, process: 8 };

/** Bounds the downloads and readings that people ask one process for. The sweep has its own bounds. */
@Injectable()
export class ReadingTurns {
  private readonly inHand: string[] = [];
  private readonly recent = new LRUCache<string, number[]>({ max: 5000 });

  constructor(private readonly clock: Clock) {}

  async take<Result>(providerId: string, work: () => Promise<Result>): Promise<Result> {
    const now = this.clock.now().getTime();
    const recent =
      this.recent.get(providerId)?.filter((at) => Math.abs(now - at) < MINUTE_MS) ?? [];
    if (
      recent.length >= READINGS_PER_MINUTE ||
      this.inHand.length >= AT_ONCE.process ||
      this.inHand.filter((id) => id === providerId).length >= AT_ONCE.establishment
    ) {
      throw tooManyReadings();
    }
    this.recent.set(providerId, [...recent, now]);
    this.inHand.push(providerId);
    try {
      return await work();
    } finally {
      this.inHand.splice(this.inHand.indexOf(providerId), 1);
    }
  }
}
