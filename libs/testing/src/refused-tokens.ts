import { TokenIssuer } from './token-issuer';

const encode = (part: object): string => Buffer.from(JSON.stringify(part)).toString('base64url');
const decode = (part = ''): object =>
  JSON.parse(Buffer.from(part, 'base64url').toString()) as object;

/** Signs claims with the key that the service under test trusts. */
export type Signer = (claims: Record<string, unknown>) => Promise<string>;

/** Tokens that must open nothing, each one fault away from the good token of `claims`. */
export async function invalidTokens(
  sign: Signer,
  claims: Record<string, unknown>,
): Promise<Record<string, string>> {
  const [header, payload, signature] = (await sign(claims)).split('.');
  const { kid } = decode(header) as { kid: string };
  return {
    expired: await sign({ ...claims, exp: 1 }),
    altered: `${header}.${encode({ ...decode(payload), email: 'autre@test.example' })}.${signature}`,
    unsigned: `${encode({ alg: 'none', kid })}.${payload}.`,
    'signed by another key': await new TokenIssuer().sign(claims, kid),
    'for another audience': await sign({ ...claims, aud: 'elsewhere' }),
  };
}
