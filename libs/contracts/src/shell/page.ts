// Between the shell's server and the shell's browser code. Remotes depend on none of it.
import type { Registry } from './registry';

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

export interface SiteSettings {
  registry: Registry;
  demoData: boolean;
}

/** The JSON in the document. */
export interface PageData extends SiteSettings {
  /** Present when the outlet holds the active remote's HTML. */
  serverRendered?: { data: unknown };
  /** In watch mode: the page reloads when `BUILD_ID_PATH` answers anything else. */
  buildId?: string;
}

/** What the shell's own server bundle gets in `render(request)`. */
export interface FrameRequest extends SiteSettings {
  url: string;
}

export type FrameHtml = Record<FramePart, string>;
