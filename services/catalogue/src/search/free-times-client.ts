import { freeTimesRoutes, type FreeTimes, type When } from '@belle-heure/contracts';
import { LOGGER, SETTINGS, type Logger } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type { CatalogueSettings } from '../config';

/** Server rendering gives the whole search two seconds. */
const TIMEOUT_MS = 1500;

/** The one call that a service makes to another while answering. Nothing is remembered. */
@Injectable()
export class FreeTimesClient {
  constructor(
    @Inject(SETTINGS) private readonly settings: CatalogueSettings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** Those of the services that have a slot then, by id; null if booking did not say in time. */
  async find(serviceIds: string[], when: When): Promise<Map<string, FreeTimes> | null> {
    if (serviceIds.length === 0) return new Map();
    try {
      const times = await this.ask(serviceIds, when);
      return new Map(times.filter(({ date }) => date).map((free) => [free.serviceId, free]));
    } catch (err) {
      this.logger.warn({ err }, 'free times could not be checked');
      return null;
    }
  }

  private async ask(serviceIds: string[], { date, dayPart }: When): Promise<FreeTimes[]> {
    const { BOOKING_URL } = this.settings;
    if (!BOOKING_URL) throw new Error('BOOKING_URL is not set.');
    const { path, response } = freeTimesRoutes.listFreeTimes;
    const query = new URLSearchParams({
      serviceIds: serviceIds.join(),
      ...(date && { date }),
      ...(dayPart && { dayPart }),
    });
    const reply = await fetch(`${BOOKING_URL}${path}?${query.toString()}`, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const body = await reply.text();
    if (!reply.ok) throw new Error(`Booking answered ${reply.status}.`);
    return response.parse(JSON.parse(body)).items;
  }
}
