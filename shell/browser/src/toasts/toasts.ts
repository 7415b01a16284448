import type { Notice } from '@belle-heure/contracts';
import { createStore, type Store } from '../create-store';

const MOST_AT_ONCE = 3;

export type ShownNotice = Notice & { id: number };

export interface Toasts {
  shown: Store<ShownNotice[]>;
  add: (notice: Notice) => void;
  dismiss: (id: number) => void;
}

export function createToasts(): Toasts {
  const shown = createStore<ShownNotice[]>([]);
  let lastId = 0;
  return {
    shown,
    add({ tone, message }) {
      const others = shown.get().filter((notice) => notice.message !== message);
      shown.set([...others, { tone, message, id: ++lastId }].slice(-MOST_AT_ONCE));
    },
    dismiss: (id) => shown.set(shown.get().filter((notice) => notice.id !== id)),
  };
}
