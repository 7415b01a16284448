import { newSealingKeys } from '@belle-heure/service-kit/process';
import { randomSecret } from './data-folder/data-folder';
import { SECRETS } from './processes/parts';

/** What a data folder generates for itself, for a site that runs without one. */
export function newSecrets(): Record<string, string> {
  const secrets = Object.fromEntries(SECRETS.map((name) => [name, randomSecret()]));
  return { ...secrets, ...newSealingKeys() };
}
