import type { ShellApi } from '@belle-heure/contracts';
import { createContext, use } from 'react';
import type { Api } from '../api/create-api';
import type { PageMeta } from '../pages/head-tags';

/** What surrounds a page. It never changes during a mount, which hydration relies on. */
export interface Host {
  shell: ShellApi;
  api: Api;
  /** In server rendering, where effects do not run. */
  collectMeta?: (meta: PageMeta) => void;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('This component must be rendered inside a remote or the shell.');
  return host;
}

export function useShell(): Pick<ShellApi, 'navigate' | 'notify' | 'auth' | 'emit' | 'on'> {
  return useHost().shell;
}

export function useApi(): Api {
  return useHost().api;
}
