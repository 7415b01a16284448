import type { SessionUser } from '@belle-heure/contracts';
import type { AuthPlace, ProStep } from './auth-address';

/** The step of the professional's sign-up that this address shows to this person, if any. */
export function proStepOf(place: AuthPlace, user: SessionUser | undefined): ProStep | undefined {
  const { signUpAs, step = 2, resume, payment, referral, recovery } = place;
  const asked = signUpAs === 'professional';
  if (recovery) return undefined;
  if (!user) return asked ? step : undefined;
  if (user.providerRole === 'owner') return asked || resume || payment ? 5 : undefined;
  if (user.role !== 'user') return undefined;
  // The form falls back to the first step that is not filled in.
  if (resume) return 5;
  return asked || (signUpAs === 'undecided' && referral) ? step : undefined;
}
