import type { SessionState } from '@belle-heure/contracts';
import { useSession, useSignOut } from '@belle-heure/remote-kit';
import { useLocation } from 'react-router-dom';
import { useLiveLinks } from '../frame/frame-context';
import { accountLinks, ADD_ESTABLISHMENT_LINK, signInLink, type SiteLink } from './header-links';

interface Account {
  session: SessionState;
  links: ReturnType<typeof accountLinks>;
  addEstablishment: SiteLink | undefined;
  signIn: SiteLink | undefined;
  signOut: () => void;
  signingOut: boolean;
}

/** What the top bar and the mobile menu both offer, for whoever is there. */
export function useAccount(): Account {
  const session = useSession();
  const live = useLiveLinks();
  const location = useLocation();
  const { signOut, signingOut } = useSignOut();
  const user = session.status === 'signed-in' ? session.user : null;

  return {
    session,
    links: user ? live(accountLinks(user, location.search)) : [],
    addEstablishment: user && user.role !== 'user' ? undefined : live([ADD_ESTABLISHMENT_LINK])[0],
    signIn: user ? undefined : live([signInLink(location)])[0],
    signOut,
    signingOut,
  };
}
