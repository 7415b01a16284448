export type AccountKind = 'client' | 'professional';

/** Which step /auth shows, and where it leads afterwards. All of it is in the address. */
export interface AuthPlace {
  /** Absent for sign-in; `undecided` for the first step of sign-up. */
  signUpAs?: AccountKind | 'undecided';
  next?: string;
}

export function authAddress({ signUpAs, next }: AuthPlace): string {
  const query = new URLSearchParams();
  if (signUpAs) query.set('isRegistration', 'true');
  if (signUpAs && signUpAs !== 'undecided') query.set('role', signUpAs);
  if (next) query.set('next', next);
  const search = query.toString();
  return search === '' ? '/auth' : `/auth?${search}`;
}

export function readAuthPlace(query: URLSearchParams): AuthPlace {
  const next = sameSitePath(query.get('next') ?? '');
  if (query.get('isRegistration') !== 'true') return { next };
  const role = query.get('role');
  return { next, signUpAs: role === 'client' || role === 'professional' ? role : 'undecided' };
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
