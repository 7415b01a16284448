// Between the shell's server and the shell's browser code. Remotes depend on none of it.
import type { Registry, RemoteEntry } from './registry';

export const FRAME_PARTS = ['header', 'notice', 'footer'] as const;
export type FramePart = (typeof FRAME_PARTS)[number];

/** The elements of the document. None bears a remote's name, which would hide its container. */
export const PAGE_IDS = {
  header: 'shell-header',
  main: 'contenu',
  notice: 'shell-notice',
  outlet: 'shell-outlet',
  footer: 'shell-footer',
  data: 'shell-data',
  preloads: 'shell-preloads',
};

export const BUILD_ID_PATH = '/assets/build-id';

/** A browser sets this cookie to a canary's version, to get the stable release from then on. */
export function optOutCookie(remote: string): string {
  return `bh_stable_${remote}`;
}

export interface SiteSettings {
  registry: Registry;
  demoData: boolean;
  /** The port of the browser's own machine from which it takes one remote. */
  overridePort?: number;
}

/** The JSON in the document. */
export interface PageData extends SiteSettings {
  /** Present when the outlet holds the active remote's HTML. */
  serverRendered?: { data: unknown };
  /** The release whose server bundle failed on this page, for the browser to report. */
  serverFault?: Pick<RemoteEntry, 'name' | 'version' | 'canary'>;
  /** In watch mode: the page reloads when `BUILD_ID_PATH` answers anything else. */
  buildId?: string;
}

/** What the shell's own server bundle gets in `render(request)`. */
export interface FrameRequest extends SiteSettings {
  url: string;
}

export type FrameHtml = Record<FramePart, string>;
