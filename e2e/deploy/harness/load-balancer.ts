import { endOf, freePort, stopChild } from '@belle-heure/local-database';
import { spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOOPBACK } from './network';

export const HAPROXY = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'haproxy'))
  .find((path) => existsSync(path));

export interface Pool {
  name: string;
  port: number;
  replicaPorts: number[];
}

export interface LoadBalancer {
  /** Resolves once it sends traffic to the replica on this port. */
  untilUp(port: number): Promise<void>;
  stop(): Promise<void>;
}

/**
 * Visitors' requests are balanced one by one, as by an ingress. Between the parts it is connections,
 * as by a Kubernetes Service: the harder case, since an open one stays with a replica that leaves.
 */
function sectionOf({ name, port, replicaPorts }: Pool): string {
  return `
listen ${name}
  bind ${LOOPBACK}:${port}
  mode ${name === 'gateway' ? 'http' : 'tcp'}
  option httpchk GET ${name === 'gateway' ? '/healthz' : '/readyz'}
${replicaPorts.map((replica) => `  server ${replica} ${LOOPBACK}:${replica}\n`).join('')}`;
}

/** It never sends a request twice, nor tries another replica: what a replica drops, a visitor sees. */
function configurationOf(pools: Pool[], statsPort: number): string {
  return `
global
  maxconn 1000
defaults
  balance roundrobin
  retries 0
  timeout connect 10s
  timeout check 10s
  timeout client 2m
  timeout server 2m
  default-server check inter 500ms fastinter 100ms fall 2 rise 1
listen stats
  bind ${LOOPBACK}:${statsPort}
  mode http
  stats uri /
${pools.map(sectionOf).join('')}`;
}

export async function startLoadBalancer(pools: Pool[], folder: string): Promise<LoadBalancer> {
  if (!HAPROXY) throw new Error('haproxy was not found: install it.');
  const [file, statsPort] = [join(folder, 'haproxy.cfg'), await freePort()];
  writeFileSync(file, configurationOf(pools, statsPort));
  const haproxy = spawn(HAPROXY, ['-db', '-q', '-f', file], { stdio: 'ignore' });
  const ended = endOf(haproxy);
  process.once('exit', () => haproxy.kill());

  const statistics = () =>
    fetch(`http://${LOOPBACK}:${statsPort}/;csv`).then(
      (reply) => reply.text(),
      () => '',
    );
  return {
    async untilUp(port) {
      const passing = new RegExp(`^[\\w-]+,${port},.*,UP,.*,L7OK,`, 'm');
      while (!passing.test(await statistics())) {
        const end = await Promise.race([ended, sleep(50)]);
        if (end) throw new Error(`haproxy ended with ${end}.`);
      }
    },
    stop: () => stopChild(haproxy),
  };
}
