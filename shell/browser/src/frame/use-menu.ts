import type { MenuEntry } from '@belle-heure/contracts';
import { useSession } from '@belle-heure/remote-kit';
import { admits } from '../remotes/admits';
import { useFrame } from './frame-context';

/** The links that remotes add to one place of the frame, for whoever may follow them. */
export function useMenu(place: MenuEntry['place']): MenuEntry[] {
  const session = useSession();
  return useFrame()
    .site.registry.remotes.filter((remote) => admits(remote, session))
    .flatMap(({ menu = [] }) => menu)
    .filter((entry) => entry.place === place);
}
