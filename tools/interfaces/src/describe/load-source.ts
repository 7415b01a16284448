import { WORKSPACE } from '@belle-heure/stack';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** By its path in the checkout, for what no project may import: the inside of an app. */
export function loadSource(path: string): Record<string, unknown> {
  return createRequire(__filename)(join(WORKSPACE, path)) as Record<string, unknown>;
}
