import type { UseQueryResult } from '@tanstack/react-query';
import { useAuthSetting } from '../auth/use-auth-setting';
import type { IdentityProvider } from './provider-trip';

export function useProviders(): UseQueryResult<IdentityProvider[]> {
  return useAuthSetting('providers');
}
