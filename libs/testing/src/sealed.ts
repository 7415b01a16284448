import { newSealingKeys, Sealer, unseal, type SealingKeys } from '@belle-heure/service-kit';

/** The pair that every service under test is given. */
export const TEST_KEYS: SealingKeys = newSealingKeys();

/** Seals a secret as another service would, for an event that messaging is to receive. */
export function sealForTest(secret: string): Promise<string> {
  return new Sealer(TEST_KEYS.MESSAGING_PUBLIC_KEY).seal(secret);
}

/** Opens a secret of a published event, as messaging would. */
export function openSealed(sealed: string): Promise<string> {
  return unseal(sealed, TEST_KEYS.MESSAGING_PRIVATE_KEY);
}
