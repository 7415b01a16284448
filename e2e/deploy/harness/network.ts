import { freePort } from '@belle-heure/local-database';
import type { Settings } from './container';

export const LOOPBACK = '127.0.0.1';

const ADDRESS = /^(\w+:\/\/(?:[^@/]+@)?)([^:/?]+)(:\d+)?(.*)$/;

/** Plays the containers' network: each of their `host:port` is a port on loopback. */
export class Network {
  private readonly ports = new Map<string, Promise<number>>();

  constructor(private readonly hosts: string[]) {}

  fix(address: string, port: number): void {
    this.ports.set(address, Promise.resolve(port));
  }

  portOf(address: string): Promise<number> {
    if (!this.ports.has(address)) this.ports.set(address, freePort());
    return this.ports.get(address)!;
  }

  /** An address that is neither a container's nor this machine's is an error, and is never called. */
  async resolve(settings: Settings): Promise<Settings> {
    const resolved = { ...settings };
    for (const [name, value] of Object.entries(settings)) {
      const [, start, host, port, rest] = ADDRESS.exec(value) ?? [];
      if (!host || host === LOOPBACK) continue;
      if (!port || !this.hosts.includes(host)) throw new Error(`${name} leads to ${host}.`);
      resolved[name] = `${start}${LOOPBACK}:${await this.portOf(host + port)}${rest}`;
    }
    return resolved;
  }
}
