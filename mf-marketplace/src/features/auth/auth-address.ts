export type AccountKind = 'client' | 'professional';

/** Which step /auth shows, and where it leads afterwards. All of it is in the address. */
export interface AuthPlace {
  /** Absent for sign-in; `undecided` for the first step of sign-up. */
  signUpAs?: AccountKind | 'undecided';
  next?: string;
  /** Asking for a reset link, or following one. */
  recovery?: 'forgot' | 'reset';
  /** The code of a referral link, kept from step to step. */
  referral?: string;
}

export function authAddress({ signUpAs, next, recovery, referral }: AuthPlace): string {
  const query = new URLSearchParams();
  if (signUpAs) query.set('isRegistration', 'true');
  if (signUpAs && signUpAs !== 'undecided') query.set('role', signUpAs);
  if (recovery) query.set(recovery, 'true');
  if (referral) query.set('ref', referral);
  if (next) query.set('next', next);
  const search = query.toString();
  return search === '' ? '/auth' : `/auth?${search}`;
}

export function readAuthPlace(query: URLSearchParams): AuthPlace {
  const next = sameSitePath(query.get('next') ?? '');
  const referral = query.get('ref') ?? undefined;
  const recovery = (['reset', 'forgot'] as const).find((step) => query.get(step) === 'true');
  if (recovery || query.get('isRegistration') !== 'true') return { next, referral, recovery };
  const role = query.get('role');
  return {
    next,
    referral,
    signUpAs: role === 'client' || role === 'professional' ? role : 'undecided',
  };
}

const ANY_SITE = 'https://site.invalid';

/** Read as a browser would, for which `//host`, `/\host` and `/.//host` all lead elsewhere. */
function sameSitePath(wanted: string): string | undefined {
  if (!wanted.startsWith('/')) return undefined;
  try {
    const { origin, pathname, search, hash } = new URL(wanted, ANY_SITE);
    const stays = origin === ANY_SITE && !pathname.startsWith('//');
    return stays && !/^\/auth\/?$/.test(pathname) ? pathname + search + hash : undefined;
  } catch {
    return undefined;
  }
}
