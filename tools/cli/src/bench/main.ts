import { Argument, Command } from 'commander';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { DataSets } from './data-set/data-sets';
import type { Figure } from './figures';
import { measureMemory } from './load/measure-memory';
import { measureRequests } from './load/measure-requests';
import { measureSockets } from './load/measure-sockets';
import { measurePages } from './pages/measure-pages';

const PARTS = {
  requests: measureRequests,
  sockets: measureSockets,
  memory: measureMemory,
  pages: ({ signal }) => measurePages(signal),
} satisfies Record<string, (sets: DataSets) => Promise<Figure[]>>;

type Part = keyof typeof PARTS;

function readArguments(): { parts: Part[]; data?: string } {
  const names = Object.keys(PARTS) as Part[];
  const command = new Command('npm run bench --')
    .description('Measure production builds against the goals of docs/performance.md.')
    .addArgument(new Argument('[part...]', 'what to measure; everything by default').choices(names))
    .option('--data <folder>', 'keep the data sets there, and use those that it already holds')
    .parse();
  const parts = command.args.length > 0 ? (command.args as Part[]) : names;
  return { parts, ...command.opts<{ data?: string }>() };
}

/** `npm run bench`. A wrong reply fails it; a figure that falls short is named. */
export async function main(signal: AbortSignal): Promise<void> {
  const { parts, data } = readArguments();
  const folder = data ? resolve(data) : mkdtempSync(join(tmpdir(), 'belle-heure-bench-'));
  const sets = new DataSets(folder, signal);
  const figures: Figure[] = [];
  try {
    for (const part of parts) figures.push(...(await PARTS[part](sets)));
  } finally {
    if (!data) rmSync(folder, { recursive: true, force: true });
    console.log(`\nOn ${cpus().length} × ${cpus()[0]?.model}, with Node ${process.version}`);
    console.table(Object.fromEntries(figures.map(({ name, ...figure }) => [name, figure])));
  }
  const short = figures.filter(({ met }) => !met).map(({ name }) => name);
  if (short.length > 0) console.log(`Short of a goal: ${short.join('; ')}.`);
}
