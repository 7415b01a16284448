import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, type AddressInfo, type Socket } from 'node:net';
import type { Destination, Network } from '../src/calendars/fetching/network';

type Answer = string | ((response: ServerResponse, request: IncomingMessage) => void);

/** A label, which passes for public. Nothing ever connects to it. */
export const PUBLIC_ADDRESS = '93.184.215.14';

/**
 * Plays the whole internet. Names are looked up in a table, and every connection goes to one server
 * on loopback whatever was asked for, so even a broken guard could reach nothing else.
 */
export class CalendarHost implements Network {
  readonly names = new Map<string, string[]>();
  readonly pages = new Map<string, Answer>();
  readonly lookUps: string[] = [];
  readonly connections: Destination[] = [];
  readonly requests: string[] = [];

  private readonly server = createServer((request, response) => {
    const page = `${request.headers.host}${request.url}`;
    const answer = this.pages.get(page);
    this.requests.push(page);
    if (typeof answer === 'function') answer(response, request);
    else response.writeHead(answer === undefined ? 404 : 200).end(answer);
  });

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  resolve = (hostname: string): Promise<string[]> => {
    this.lookUps.push(hostname);
    return Promise.resolve(this.names.get(hostname) ?? [PUBLIC_ADDRESS]);
  };

  connect = (destination: Destination): Socket => {
    this.connections.push(destination);
    return connect(this.port, '127.0.0.1');
  };

  /** Serves `host/path`, and gives its address. */
  serve(page: string, answer: Answer): string {
    this.pages.set(page, answer);
    return `https://${page}`;
  }

  async start(): Promise<void> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  reset(): void {
    this.server.closeAllConnections();
    for (const table of [this.names, this.pages]) table.clear();
    for (const list of [this.lookUps, this.connections, this.requests]) list.length = 0;
  }

  stop(): void {
    this.server.close();
  }
}

export function calendarHost(): CalendarHost {
  const host = new CalendarHost();
  beforeAll(() => host.start());
  afterEach(() => host.reset());
  afterAll(() => host.stop());
  return host;
}
