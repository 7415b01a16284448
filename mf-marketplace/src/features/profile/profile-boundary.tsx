import type { Profile } from '@belle-heure/contracts';
import { ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import type { ReactNode } from 'react';
import { useProfile } from '../auth/use-profile';

interface ProfileBoundaryProps {
  /** Gives the skeleton the size of what is coming. */
  skeleton: string | undefined;
  children: (profile: Profile) => ReactNode;
}

export function ProfileBoundary({ skeleton, children }: ProfileBoundaryProps): ReactNode {
  const { data, isError, refetch } = useProfile();
  if (data) return children(data);
  if (isError) {
    return <ErrorState title="Impossible de charger votre profil" onRetry={() => void refetch()} />;
  }
  return (
    <Loading>
      <Skeleton className={skeleton} />
    </Loading>
  );
}
