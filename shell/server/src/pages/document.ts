import {
  assetBase,
  integrityOf,
  PAGE_IDS,
  type FrameHtml,
  type PageData,
  type Release,
  type RenderResult,
} from '@belle-heure/contracts';
import { FAVICON_PATH } from '../assets/favicon';

interface DocumentParts {
  shell: Release;
  /** The remote that claims the path. */
  remote: Release | undefined;
  /** Whether the shell itself shows the path. */
  ownPage: boolean;
  frame: FrameHtml | undefined;
  page: RenderResult | undefined;
  data: PageData;
}

/** `integrity` is that attribute, for a remote's script or stylesheet. */
type Tag = (url: string, file: string | null, integrity: string) => string;

/** Names, versions and hashes need no escaping: the release's schema allows no markup in them. */
function tags(
  release: Release | undefined,
  pick: (release: Release) => (string | null)[],
  tag: Tag,
): string {
  if (!release) return '';
  return pick(release)
    .map((file) => {
      const verified = release.manifest && file !== release.manifest;
      const integrity = verified ? ` integrity="${integrityOf(release, file)}"` : '';
      return tag(`${assetBase(release)}${file}`, file, integrity);
    })
    .join('');
}

/** By `data-href`, webpack knows that the sheet is there, and does not add it a second time. */
const stylesheet: Tag = (url, file, integrity) =>
  `<link rel="stylesheet" href="${url}" data-href="${file}"${integrity}>`;

const script: Tag = (url) => `<script defer src="${url}" fetchpriority="high"></script>`;

const preload =
  (attributes: string): Tag =>
  (url, _file, integrity) =>
    `<link rel="preload" href="${url}" ${attributes}${integrity}>`;

function assetTags({ shell, remote: claimant, page }: DocumentParts): string {
  // The server never knows who is asking, so it names no file of a remote that is for one role.
  const remote = claimant?.role ? undefined : claimant;
  const code = [
    tags(shell, ({ scripts }) => scripts.slice(1), preload('as="script"')),
    tags(remote, ({ manifest }) => [manifest], preload('as="fetch" crossorigin')),
    tags(remote, ({ scripts }) => scripts, preload('as="script"')),
  ].join('');
  return [
    tags(shell, ({ styles }) => styles, stylesheet),
    // With nothing of the remote to draw yet, its sheet has no reason to hold up the header.
    tags(remote, ({ styles }) => styles, page ? stylesheet : preload('as="style"')),
    tags(shell, ({ fonts }) => fonts, preload('as="font" type="font/woff2" crossorigin')),
    tags(shell, ({ scripts }) => scripts.slice(0, 1), script),
    // A page that is already drawn needs its styles, fonts and picture before any more code. The
    // shell's first script opens the template as soon as the page is on screen.
    page ? `<template id="${PAGE_IDS.preloads}">${code}</template>` : code,
  ].join('\n');
}

/** With no `<` in it, no text can close the element or open a comment. */
function embeddedJson(data: PageData): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}

/** A remote without a server bundle has private pages only. An outage must not unlist a public one. */
function defaultHead({ remote, ownPage }: DocumentParts): string {
  const title = remote || ownPage ? 'Belle Heure' : 'Page introuvable · Belle Heure';
  const robots = remote?.serverBundle ? '' : '<meta name="robots" content="noindex">';
  return `<title>${title}</title>${robots}`;
}

export function documentHtml(parts: DocumentParts): string {
  const { frame, page, data } = parts;
  return `<!doctype html>
<html lang="fr">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#faf7f2">
${page?.head ?? defaultHead(parts)}
<link rel="icon" href="${FAVICON_PATH}" type="image/svg+xml">
${assetTags(parts)}
</head>
<body>
<div id="${PAGE_IDS.header}">${frame?.header ?? ''}</div>
<main id="${PAGE_IDS.main}" tabindex="-1">
<div id="${PAGE_IDS.notice}">${frame?.notice ?? ''}</div>
<div id="${PAGE_IDS.outlet}">${page ? `<div>${page.html}</div>` : ''}</div>
</main>
<div id="${PAGE_IDS.footer}">${frame?.footer ?? ''}</div>
<script type="application/json" id="${PAGE_IDS.data}">${embeddedJson(data)}</script>
</body>
</html>
`;
}
