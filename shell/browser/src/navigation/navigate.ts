import type { ShellApi } from '@belle-heure/contracts';

function withinSite(to: string): string {
  try {
    const url = new URL(to, location.href);
    return url.origin === location.origin ? url.href : '/';
  } catch {
    return '/';
  }
}

/** single-spa watches the history, and passes each change on to every router in the page. */
export const navigate: ShellApi['navigate'] = (to, { replace = false } = {}) => {
  const address = withinSite(to);
  // React Router tells history entries apart by their key, and so does scroll restoration.
  const state = { key: Math.random().toString(36).slice(2, 10) };
  if (replace || address === location.href) history.replaceState(state, '', address);
  else history.pushState(state, '', address);
};
