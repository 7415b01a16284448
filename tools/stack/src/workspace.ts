import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** The checkout, or the folder of the installed package that has the same layout. */
export const WORKSPACE = join(__dirname, '../../..');
export const DIST = join(WORKSPACE, 'dist');
export const CACHE = join(WORKSPACE, '.cache');
/** Where a checkout puts together what its package ships. */
export const PACKAGE = join(DIST, 'package');

/** False in the installed package, which comes built and is never written to. */
export const HAS_SOURCES = existsSync(join(WORKSPACE, 'nx.json'));

export function requireSources(task: string): void {
  if (HAS_SOURCES) return;
  throw new Error(
    `${task} needs the sources, and this is the installed package: run it in a clone of the repository.`,
  );
}
