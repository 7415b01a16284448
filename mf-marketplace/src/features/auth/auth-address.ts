export type AccountKind = 'client' | 'professional';

const PRO_STEPS = [2, 3, 4, 5] as const;
export type ProStep = (typeof PRO_STEPS)[number];

/** Which step /auth shows, and where it leads afterwards. All of it is in the address. */
export interface AuthPlace {
  /** Absent for sign-in; `undecided` for the first step of sign-up. */
  signUpAs?: AccountKind | 'undecided';
  step?: ProStep;
  /** After signing in, go on with the professional's sign-up. */
  resume?: boolean;
  /** What the payment page's return address claims. */
  payment?: 'success' | 'cancelled';
  next?: string;
  /** Asking for a reset link, or following one. */
  recovery?: 'forgot' | 'reset';
  /** The code of a referral link, kept from step to step. */
  referral?: string;
}

export function authAddress(place: AuthPlace): string {
  const { signUpAs, step, resume, next, recovery, referral } = place;
  const query = new URLSearchParams();
  // A referral link alone opens sign-up, so sign-in has to say that it is not.
  if (signUpAs || referral) query.set('isRegistration', String(Boolean(signUpAs)));
  if (signUpAs && signUpAs !== 'undecided') query.set('role', signUpAs);
  if (step) query.set('step', String(step));
  if (resume) query.set('resume', 'true');
  if (recovery) query.set(recovery, 'true');
  if (referral) query.set('ref', referral);
  if (next) query.set('next', next);
  const search = query.toString();
  return search === '' ? '/auth' : `/auth?${search}`;
}

const toProStep = (wanted: number): ProStep | undefined =>
  PRO_STEPS.find((step) => step === wanted);

export function proStepAddress({ next, referral }: AuthPlace, step: number): string {
  return authAddress({ signUpAs: 'professional', step: toProStep(step), next, referral });
}

export function readAuthPlace(query: URLSearchParams): AuthPlace {
  const next = sameSitePath(query.get('next') ?? '');
  const referral = /\S+/.exec(query.get('ref') ?? '')?.[0];
  const recovery = (['reset', 'forgot'] as const).find((step) => query.get(step) === 'true');
  const payment = (['success', 'cancelled'] as const).find((one) => one === query.get('payment'));
  const signsUp = query.has('isRegistration') ? query.get('isRegistration') === 'true' : referral;
  if (recovery || payment || !signsUp) {
    return { next, referral, recovery, payment, resume: query.get('resume') === 'true' };
  }
  const role = query.get('role');
  return {
    next,
    referral,
    signUpAs: role === 'client' || role === 'professional' ? role : 'undecided',
    step: toProStep(Number(query.get('step'))),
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
