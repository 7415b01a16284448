import { existsSync } from 'node:fs';
import type { DataFolder } from '../data-folder/data-folder';
import { recordedEngine } from '../database/open-database';
import type { Environment } from '../options';
import { SECRETS } from '../processes/parts';
import { PORT_RECORD, STRIPE_FOLDER } from '../processes/stand-ins';

const STAND_IN_STATE = [`${STRIPE_FOLDER}/journal.jsonl`, PORT_RECORD];

export const secretPath = (name: string): string => `secrets/${name}`;

/** All that a restore may write in a data folder, besides the database and the files. */
export const FOLDER_STATE = [...SECRETS.map(secretPath), ...STAND_IN_STATE];

/**
 * What the database is of no use without: the secrets generated for it, and the Stripe stand-in's
 * side of its subscriptions. A folder where no site has run holds neither.
 */
export function stateToKeep(folder: DataFolder, env: Environment): string[] {
  if (!recordedEngine(folder)) return [];
  const generated = SECRETS.filter((name) => !env[name]).map(secretPath);
  return [...generated, ...STAND_IN_STATE].filter((path) => existsSync(folder.path(path)));
}

/** The secrets that a backup leaves to the operator. */
export function secretsLeftOut(kept: string[]): string[] {
  return SECRETS.filter((name) => !kept.includes(secretPath(name)));
}
