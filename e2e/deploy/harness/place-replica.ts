import { freePort } from '@belle-heure/local-database';
import { join } from 'node:path';
import type { Container } from './container';
import type { Image } from './image';
import { LOOPBACK, type Network } from './network';
import { makeWritableFolder, Replica } from './replica';

interface Place {
  folder: string;
  network: Network;
  /** Set when it is one of several, behind the load balancer. */
  rank?: number;
}

/** Gives a container its own settings, with only its addresses and folders moved to this machine's. */
export async function placeReplica(
  { name, environment, mounts }: Container,
  image: Image,
  { folder, network, rank }: Place,
): Promise<Replica> {
  const label = rank ? `${name}-${rank}` : name;
  const given = await network.resolve({ ...image.environment, ...environment });
  const settings: typeof given = { ...given, HOST: LOOPBACK, TMPDIR: '/tmp' };
  for (const [key, value] of Object.entries(settings)) {
    if (/(^|_)PORT$/.test(key) && value) {
      settings[key] = String(await (rank ? freePort() : network.portOf(`${name}:${value}`)));
    } else if (key.endsWith('DIR')) {
      const mount = Object.keys(mounts).find((path) => `${value}/`.startsWith(`${path}/`));
      const volume = mount && makeWritableFolder(join(folder, 'volumes', mounts[mount] ?? label));
      settings[key] = volume ? value.replace(mount, volume) : join(image.root, value);
    }
  }
  return new Replica(image, settings, join(folder, 'logs', `${label}.log`));
}
