import { setTimeout as delay } from 'node:timers/promises';
import { parseEnvironment, processSettings, type Environment } from './settings';

const PRODUCTION_SECONDS = 5;

const drainSettings = processSettings.pick({ APP_MODE: true, DRAIN_SECONDS: true });

let draining = false;

/** Whether this process still serves, but wants its callers to go to another replica. */
export function isDraining(): boolean {
  return draining;
}

/** Resolves once load balancers have had the time to notice that this process is leaving. */
export async function drain(env: Environment): Promise<void> {
  const { APP_MODE, DRAIN_SECONDS } = parseEnvironment(drainSettings, env);
  draining = true;
  await delay(1000 * (DRAIN_SECONDS ?? (APP_MODE === 'production' ? PRODUCTION_SECONDS : 0)));
}
