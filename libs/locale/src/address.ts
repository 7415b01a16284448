interface Address {
  street: string | null;
  postcode: string;
  city: string;
}

/** `12 rue Mercière, 69002 Lyon`, or the town alone for someone who keeps their street private. */
export function formatAddress({ street, postcode, city }: Address): string {
  const town = `${postcode}\u00a0${city}`;
  return street ? `${street}, ${town}` : town;
}
