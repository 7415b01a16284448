import { markerOf, processesNaming } from '@belle-heure/local-database';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Mailbox } from './mailbox';
import type { RunningCommand } from './stack-command';

export const START = 'npm start -- --no-demo';
export const EMAIL = 'camille@example.org';
export const DEMO_CLIENT = ['client@demo.example', 'Belle-Heure-demo-1'] as const;

/** The services and the database server that work for a data folder. */
export function processesOf(dataDir: string): number[] {
  const folders = [dataDir, join(dataDir, 'postgres'), join(dataDir, 'pglite')];
  return folders.filter(existsSync).flatMap((folder) => processesNaming(markerOf(folder)));
}

export async function mailboxOf(launcher: RunningCommand): Promise<Mailbox> {
  const [, url] = await launcher.printed(/local mailbox.* is at (\S+)\n/);
  return new Mailbox({ standIns: { url: url! } });
}
