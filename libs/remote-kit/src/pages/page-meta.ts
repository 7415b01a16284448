import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useHost } from '../mounting/host-context';
import {
  documentTitle,
  HEAD_TAGS_SELECTOR,
  headTags,
  type HeadTag,
  type PageMeta,
} from './head-tags';

function toElement({ name, attributes, content = '' }: HeadTag): HTMLElement {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = content;
  return element;
}

/** Describes the page: in the document's head, and in the status of the server's answer. */
export function usePageMeta(meta: PageMeta): void {
  const { collectMeta } = useHost();
  const { pathname } = useLocation();
  collectMeta?.(meta);

  const { title } = meta;
  // As text, the tags compare by value, although `structuredData` is another function each time.
  const tags = JSON.stringify(
    typeof location === 'undefined' ? [] : headTags(meta, location.origin, pathname),
  );
  useEffect(() => {
    document.title = documentTitle(title);
    for (const stale of document.head.querySelectorAll(HEAD_TAGS_SELECTOR)) stale.remove();
    document.head.append(...(JSON.parse(tags) as HeadTag[]).map(toElement));
  }, [title, tags]);
}
