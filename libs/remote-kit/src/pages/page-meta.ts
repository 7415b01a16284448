import { useEffect } from 'react';
import { useHost } from '../mounting/host-context';

export const SITE_NAME = 'Belle Heure';

export interface PageMeta {
  title: string;
  description?: string;
  /** The HTTP status of the server's answer; 200 by default. */
  status?: number;
  noIndex?: boolean;
}

export function documentTitle(title: string): string {
  return title.includes(SITE_NAME) ? title : `${title} · ${SITE_NAME}`;
}

function setMetaTag(name: string, content: string | undefined): void {
  document.head.querySelector(`meta[name="${name}"]`)?.remove();
  if (!content) return;
  document.head.append(Object.assign(document.createElement('meta'), { name, content }));
}

/** Describes the page: in the document's head, and in the status of the server's answer. */
export function usePageMeta(meta: PageMeta): void {
  useHost().collectMeta?.(meta);
  const { title, description, noIndex } = meta;
  useEffect(() => {
    document.title = documentTitle(title);
    setMetaTag('description', description);
    setMetaTag('robots', noIndex ? 'noindex' : undefined);
  }, [title, description, noIndex]);
}
