import { remoteFor, type SiteSettings } from '@belle-heure/contracts';
import { createContext, use } from 'react';
import type { Store } from '../create-store';
import type { OutletState } from '../remotes/outlet';
import type { Toasts } from '../toasts/toasts';

export interface FrameState {
  site: SiteSettings;
  toasts: Toasts;
  outlet: Store<OutletState>;
  /** The remote that comes from this browser's own machine. */
  overridden?: string;
}

export const FrameContext = createContext<FrameState | null>(null);

export function useFrame(): FrameState {
  const frame = use(FrameContext);
  if (!frame) throw new Error('This component must be rendered inside the frame.');
  return frame;
}

/** Keeps the links whose page some remote claims, so that the frame never shows a dead one. */
export function useLiveLinks(): <Link extends { to: string }>(links: readonly Link[]) => Link[] {
  const { remotes } = useFrame().site.registry;
  return (links) => links.filter(({ to }) => remoteFor(remotes, to.replace(/[?#].*/, '')));
}
