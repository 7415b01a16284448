import { PageSkeleton, usePageMeta } from '@belle-heure/remote-kit';
import { Fragment, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

const neverChanges = () => () => undefined;

interface LinkPageProps {
  title: string;
  children: (token: string) => ReactNode;
}

/** Hands a page the token in its address's fragment, which the server never sees. */
export function LinkPage({ title, children }: LinkPageProps): ReactElement {
  const token = useLocation().hash.slice(1);
  const inBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  return inBrowser ? <Fragment key={token}>{children(token)}</Fragment> : <Waiting title={title} />;
}

function Waiting({ title }: { title: string }): ReactElement {
  usePageMeta({ title, noIndex: true });
  return <PageSkeleton />;
}
