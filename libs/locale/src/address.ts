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

/** The parts of a suggested address, such as `12 Rue Mercière 69002 Lyon`. */
export function splitAddress(label: string): Partial<Record<keyof Address, string>> {
  return /^(?<street>.+) (?<postcode>\d{5}) (?<city>.+)$/.exec(label)?.groups ?? {};
}
