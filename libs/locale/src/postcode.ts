export const DEFAULT_TIME_ZONE = 'Europe/Paris';

const OVERSEAS_ZONES: Record<string, string> = {
  971: 'America/Guadeloupe',
  972: 'America/Martinique',
  973: 'America/Cayenne',
  974: 'Indian/Reunion',
  975: 'America/Miquelon',
  976: 'Indian/Mayotte',
  // As postcodes, these are La Réunion's CEDEX. Saint-Barthélemy and Saint-Martin are under 971.
  977: 'Indian/Reunion',
  978: 'Indian/Reunion',
  986: 'Pacific/Wallis',
  987: 'Pacific/Tahiti',
  988: 'Pacific/Noumea',
};

/** Five digits, with the leading zero that spreadsheets drop put back; or null. */
export function parsePostcode(text: string): string | null {
  const digits = text.replace(/\s/g, '');
  const postcode = digits.length === 4 ? `0${digits}` : digits;
  return /^(?!00|99)\d{5}$/.test(postcode) ? postcode : null;
}

export function timeZoneOfPostcode(postcode: string): string {
  return OVERSEAS_ZONES[postcode.slice(0, 3)] ?? DEFAULT_TIME_ZONE;
}
