import { Fragment, useEffect, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { useShell } from '../mounting/host-context';
import { SITE_NAME } from '../pages/head-tags';
import { usePageMeta } from '../pages/page-meta';
import { PageSkeleton } from '../pages/page-skeleton';
import { ProfessionalsOnlyPage } from '../pages/professionals-only-page';
import { useSession } from './use-session';

interface RequireSessionProps {
  role?: 'professional';
  /** Said to a visitor who is sent to sign in. */
  signInMessage?: string;
  /** Without children, it guards the routes nested in it. */
  children?: ReactNode;
}

/** All that a search engine sees of a guarded page. */
function PrivateSkeleton(): ReactNode {
  usePageMeta({ title: SITE_NAME, noIndex: true });
  return <PageSkeleton />;
}

/** Sends a visitor to sign in, then back here. The services enforce access; this only explains. */
export function RequireSession({
  role,
  signInMessage,
  children = <Outlet />,
}: RequireSessionProps): ReactNode {
  const session = useSession();
  const { navigate, notify } = useShell();
  const { pathname, search, hash } = useLocation();

  useEffect(() => {
    // Someone who signs out is already on the way to the home page.
    if (session.status !== 'anonymous' || location.pathname !== pathname) return;
    if (signInMessage) notify({ tone: 'error', message: signInMessage });
    navigate(`/auth?next=${encodeURIComponent(pathname + search + hash)}`, { replace: true });
  }, [session.status, navigate, notify, signInMessage, pathname, search, hash]);

  if (session.status !== 'signed-in') return <PrivateSkeleton />;
  if (role && session.user.role !== role) return <ProfessionalsOnlyPage />;
  return <Fragment key={session.user.id}>{children}</Fragment>;
}
