import type { Profile } from '@belle-heure/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { PROFILE_KEY } from '../auth/use-profile';

/** Takes in a profile that was just saved. */
export function useKeepProfile(): (saved: Profile) => void {
  const queryClient = useQueryClient();
  return (saved) => {
    // A name and an avatar also show on the reviews of any page that was read before.
    void queryClient.invalidateQueries({ refetchType: 'none' });
    queryClient.setQueryData(PROFILE_KEY, saved);
  };
}
