import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface KnownAddress {
  label: string;
  citycode: string;
  type?: string;
  longitude: number;
  latitude: number;
}

/** A local server that answers as the national geocoder does, refusals included. */
export class GeocoderStandIn {
  readonly queries: string[] = [];
  /** Answers in its place, while set. */
  fault?: (response: ServerResponse) => void;

  private readonly server = createServer((request, response) => {
    const q = new URL(request.url ?? '', 'http://stand-in').searchParams.get('q') ?? '';
    this.queries.push(q);
    if (this.fault) return this.fault(response);
    if (!/^[\p{L}\p{N}].{2,199}$/u.test(q)) return void response.writeHead(400).end('{"code":400}');
    const words = q.split(/[ ,]+/);
    const features = this.addresses
      .filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)))
      .map(({ longitude, latitude, ...properties }) => ({
        type: 'Feature',
        geometry: { type: 'Point', coordinates: [longitude, latitude] },
        properties,
      }));
    response.end(JSON.stringify({ type: 'FeatureCollection', features }));
  });

  constructor(private readonly addresses: KnownAddress[]) {}

  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
