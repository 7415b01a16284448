/** How the active remote stands. The notice shows a skeleton or a fallback in its place. */
export type OutletState = 'loading' | 'ready' | 'failed';
