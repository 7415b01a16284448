import { newSealingKeys } from '@belle-heure/service-kit/process';
import { randomSecret } from './data-folder/data-folder';
import { SCHEMA_OWNERS, SECRETS } from './processes/parts';

const DATABASE_PASSWORDS = [
  'POSTGRES_PASSWORD',
  ...SCHEMA_OWNERS.map((name) => `${name.toUpperCase()}_DATABASE_PASSWORD`),
];

/** Every secret of a site that runs in containers, but those that outside providers issue. */
export function newSecrets(): Record<string, string> {
  const names = [...DATABASE_PASSWORDS, ...SECRETS];
  const secrets = Object.fromEntries(names.map((name) => [name, randomSecret()]));
  return { ...secrets, ...newSealingKeys() };
}
