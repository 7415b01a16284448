import { freeTimesRoutes } from '@belle-heure/contracts';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Answers for booking's free times: the services in `free` have a slot, whenever it is asked for. */
export class BookingStandIn {
  readonly free = new Set<string>();
  readonly queries: { serviceIds: string[]; date?: string; dayPart?: string }[] = [];
  /** Answers in its place, while set. */
  fault?: (response: ServerResponse) => void;

  private readonly server = createServer((request, response) => {
    const { searchParams } = new URL(request.url ?? '', 'http://stand-in');
    const query = freeTimesRoutes.listFreeTimes.query.parse(Object.fromEntries(searchParams));
    this.queries.push(query);
    if (this.fault) return this.fault(response);
    const { date = '2027-03-02' } = query;
    const startsAt = `${date}T08:00:00.000Z`;
    const slots = [{ startsAt, time: '09:00', priceCents: 2800, referencePriceCents: null }];
    const items = query.serviceIds.map((serviceId) => ({
      serviceId,
      timeZone: 'Europe/Paris',
      today: '2027-03-01',
      ...(this.free.has(serviceId) ? { date, slots } : { date: null, slots: [] }),
    }));
    response.end(JSON.stringify({ items }));
  });

  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
