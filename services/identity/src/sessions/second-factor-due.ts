import type { AuthUser, SecondFactorStep } from '@belle-heure/contracts';
import type { IdentitySettings } from '../config';
import type { Session } from './session.entity';

export function mustHaveFactor(role: AuthUser['role'], settings: IdentitySettings): boolean {
  return role === 'admin' && settings.APP_MODE === 'production';
}

export function secondFactorDue(
  { role, factors }: AuthUser,
  { aal }: Session,
  settings: IdentitySettings,
): SecondFactorStep | undefined {
  if (factors.some(({ status }) => status === 'verified'))
    return aal === 'aal2' ? undefined : 'verify';
  return mustHaveFactor(role, settings) ? 'enrol' : undefined;
}
