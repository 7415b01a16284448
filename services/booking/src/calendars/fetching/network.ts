import { Injectable } from '@nestjs/common';
import { Resolver } from 'node:dns/promises';
import { isIP, type Socket } from 'node:net';
import { connect } from 'node:tls';

export interface Destination {
  /** Already checked. The name is not resolved again. */
  address: string;
  port: number;
  /** What the certificate must be for. */
  hostname: string;
}

/** The two steps of a download that leave the machine. Tests replace both; no setting does. */
@Injectable()
export class Network {
  /** Not `dns.lookup`: it cannot be cancelled, and a few slow names would fill its threads. */
  async resolve(hostname: string, signal: AbortSignal): Promise<string[]> {
    const resolver = new Resolver({ timeout: 2000, tries: 2 });
    signal.addEventListener('abort', () => resolver.cancel(), { once: true });
    const answers = await Promise.allSettled([
      resolver.resolve4(hostname),
      resolver.resolve6(hostname),
    ]);
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  }

  connect({ address, port, hostname }: Destination): Socket {
    const servername = isIP(hostname) ? undefined : hostname;
    return connect({ host: address, port, servername, rejectUnauthorized: true });
  }
}
