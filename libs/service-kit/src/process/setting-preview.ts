/** The texts that may be shown. Any other is taken for a secret, a new setting included. */
const PLAIN_TEXTS = new Set([
  'APP_MODE',
  'ASSETS_DIR',
  'CLOCK_FILE',
  'FILES_DIR',
  'GATEWAY_ADDRESSES',
  'HOST',
  'LOG_LEVEL',
  'MAIL_FROM',
  'OPERATOR_EMAIL',
  'RATE_LIMITS',
  'S3_BUCKET',
  'S3_REGION',
  'SILENCE_FILE',
  'SMS_ALLOWED_PREFIXES',
  'SMS_CODES',
  'SMS_SENDER',
  'TRUSTED_PROXIES',
]);

const PUBLIC_PREFIX = /^(?:[sr]k_(?:test|live)_|whsec_)/;
const HIDDEN = '…';

/** The scheme and host alone: a key may also sit in a path or a query. */
function addressPreview(address: string): string {
  if (address === 'off') return address;
  if (!URL.canParse(address)) return HIDDEN;
  const { protocol, host, pathname, search, hash } = new URL(address);
  // A password with an unescaped `/`, `?` or `#` is partly read as the host.
  if (`${pathname}${search}${hash}`.includes('@')) return `${protocol}//${HIDDEN}`;
  const origin = `${protocol}//${host}`;
  return address === origin ? origin : `${origin}/${HIDDEN}`;
}

/** What an admin may see of a setting, from its parsed value and the text that was given. */
export function previewOf(name: string, value: unknown, given: string | undefined): string | null {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  const text =
    given ??
    [value]
      .flat()
      .filter((part) => typeof part === 'string')
      .join(', ');
  if (text === '') return null;
  if (PLAIN_TEXTS.has(name)) return text;
  if (/_(URL|ENDPOINT)$/.test(name)) return addressPreview(text);
  return `${PUBLIC_PREFIX.exec(text)?.[0] ?? ''}${HIDDEN}`;
}
