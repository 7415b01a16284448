import type { PublicAddress } from '@belle-heure/contracts';

/** `12 rue Mercière, 69002 Lyon`, or the town alone for someone who keeps their street private. */
export function formatAddress({ street, postcode, city }: PublicAddress): string {
  const town = `${postcode}\u00a0${city}`;
  return street ? `${street}, ${town}` : town;
}
