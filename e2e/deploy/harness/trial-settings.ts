import { newSecrets, WORKSPACE } from '@belle-heure/stack';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import type { Settings } from './container';

/** New secrets, then deploy/trial.env, as the docs say. */
export function trialSettings(): Settings {
  const trial = parseEnv(readFileSync(join(WORKSPACE, 'deploy/trial.env'), 'utf8'));
  return { ...newSecrets(), ...(trial as Settings) };
}
