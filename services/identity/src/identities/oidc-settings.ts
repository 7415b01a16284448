import { z } from 'zod';

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];

function isProtected(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'https:' || LOOPBACK.includes(hostname);
}

const providerSchema = z.strictObject({
  id: z
    .string()
    .regex(/^(?!email$|phone$)[a-z][a-z0-9_-]{0,39}$/, 'expected a lower-case id, such as google'),
  name: z.string().trim().min(1).max(40),
  issuer: z
    .url({ protocol: /^https?$/, abort: true })
    .refine(isProtected, 'expected an https:// issuer'),
  clientId: z.string().min(1),
  clientSecret: z.string().min(1),
});
export type OidcProvider = z.infer<typeof providerSchema>;

/** The parser's own message would quote the secrets. */
function fromJson(text: string, context: z.RefinementCtx): unknown {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue({ code: 'custom', message: 'expected a JSON list' });
    return z.NEVER;
  }
}

const allDiffer = (values: string[]): boolean => new Set(values).size === values.length;

export const oidcSettings = z.object({
  OIDC_PROVIDERS: z
    .string()
    .transform(fromJson)
    .pipe(z.array(providerSchema))
    .refine(
      (all) => allDiffer(all.map(({ id }) => id)) && allDiffer(all.map(({ issuer }) => issuer)),
      'expected each id and each issuer once',
    )
    .default([]),
  /** Where a sign-in may return, besides the site itself. */
  AUTH_REDIRECT_URLS: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(z.url()))
    .default([]),
});
