import { CATEGORIES, type SessionUser } from '@belle-heure/contracts';
import {
  CalendarDays,
  Heart,
  MessageCircle,
  ShieldCheck,
  UserRound,
  type LucideIcon,
} from 'lucide-react';

export interface SiteLink {
  to: string;
  label: string;
}

export const CATEGORY_LINKS: SiteLink[] = [
  { to: CATEGORIES.coiffure.path, label: 'Coiffeurs' },
  { to: CATEGORIES.barbier.path, label: 'Barbiers' },
  { to: CATEGORIES.institut.path, label: 'Instituts de beauté' },
  { to: CATEGORIES.domicile.path, label: 'À domicile' },
];

export const ADD_ESTABLISHMENT_LINK: SiteLink = {
  to: '/ajouter-etablissement',
  label: 'Ajoutez votre établissement',
};

interface AccountLink extends SiteLink {
  icon: LucideIcon;
  showsUnread?: boolean;
  /** False where the query string says that the page at its path is another. */
  current?: false | 'page';
}

export function accountLinks({ role }: SessionUser, search: string): AccountLink[] {
  const onFavourites = search.includes('showFavorites=true');
  return [
    ...(role === 'admin' ? [{ to: '/admin', label: 'Administration', icon: ShieldCheck }] : []),
    { to: '/bookings', label: 'Mes réservations', icon: CalendarDays },
    { to: '/messages', label: 'Messages', icon: MessageCircle, showsUnread: true },
    {
      to: '/dashboard?showFavorites=true',
      label: 'Mes favoris',
      icon: Heart,
      current: onFavourites && 'page',
    },
    role === 'professional'
      ? { to: '/pro/dashboard', label: 'Mon espace professionnel', icon: UserRound }
      : {
          to: '/dashboard',
          label: 'Mon profil',
          icon: UserRound,
          current: !onFavourites && 'page',
        },
  ];
}

/** Signing in leads back to the page that was open, unless that is the home page. */
export function signInLink({ pathname, search }: { pathname: string; search: string }): SiteLink {
  const label = 'Se connecter';
  if (pathname === '/auth') return { to: pathname + search, label };
  if (pathname === '/') return { to: '/auth', label };
  return { to: `/auth?next=${encodeURIComponent(pathname + search)}`, label };
}
