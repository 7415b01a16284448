import type { SessionUser } from '@belle-heure/contracts';

const KEY = 'belle-heure.user';

/** `pending` while the sign-in owes its second factor. */
export type Hint = SessionUser & { pending?: true };

/** What the tabs of one browser share. It holds no token, and grants nothing. */
export interface Tabs {
  /** Who was last signed in. Scripts cannot see the cookie, so this says whether there is one. */
  readHint: () => Hint | null;
  writeHint: (user: Hint | null) => void;
  /** Called when another tab writes the hint. */
  onHintChange: (listener: () => void) => void;
  /** Runs one task at a time across tabs, so that each sends the latest refresh token. */
  exclusively: <Result>(task: () => Promise<Result>) => Promise<Result>;
}

export const browserTabs: Tabs = {
  readHint() {
    try {
      const hint = JSON.parse(localStorage.getItem(KEY) ?? 'null') as Hint | null;
      return typeof hint?.id === 'string' ? hint : null;
    } catch {
      return null;
    }
  },
  writeHint(user) {
    try {
      if (user) localStorage.setItem(KEY, JSON.stringify(user));
      else localStorage.removeItem(KEY);
    } catch {
      // Storage is blocked or full: the sign-in then lasts as long as the page.
    }
  },
  onHintChange(listener) {
    addEventListener('storage', ({ key }) => {
      if (key === KEY || key === null) listener();
    });
    // A page restored by Back has missed the events of the time that it was away.
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) listener();
    });
  },
  // Locks need a secure context. Without them, identity's tolerance of two tabs is enough.
  exclusively: async (task) => ('locks' in navigator ? navigator.locks.request(KEY, task) : task()),
};
