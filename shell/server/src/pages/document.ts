import {
  PAGE_IDS,
  type FrameHtml,
  type PageData,
  type Release,
  type RenderResult,
} from '@belle-heure/contracts';
import { FAVICON_PATH } from '../assets/favicon';
import { assetBase } from '../releases/release-store';

interface DocumentParts {
  shell: Release;
  /** The remote that claims the path. */
  remote: Release | undefined;
  frame: FrameHtml | undefined;
  page: RenderResult | undefined;
  data: PageData;
}

/** Names and versions need no escaping: the release's schema allows no markup in them. */
function tags(release: Release, files: (string | null)[], tag: (url: string) => string): string {
  return files.map((file) => tag(`${assetBase(release)}${file}`)).join('');
}

const stylesheet = (url: string): string => `<link rel="stylesheet" href="${url}">`;

const preload =
  (attributes: string) =>
  (url: string): string =>
    `<link rel="preload" href="${url}" ${attributes}>`;

function assetTags({ shell, remote, page }: DocumentParts): string {
  // A page that is already drawn needs its styles and fonts before any script.
  const priority = page ? ' fetchpriority="low"' : '';
  const shellTags = [
    tags(shell, shell.styles, stylesheet),
    tags(shell, shell.fonts, preload('as="font" type="font/woff2" crossorigin')),
    tags(shell, shell.scripts, (url) => `<script defer src="${url}"${priority}></script>`),
  ];
  const remoteTags = remote && [
    // With nothing of the remote to draw yet, its sheet has no reason to hold up the header.
    tags(remote, remote.styles, page ? stylesheet : preload('as="style"')),
    tags(remote, [remote.manifest], preload(`as="fetch" crossorigin${priority}`)),
    tags(remote, remote.scripts, preload(`as="script"${priority}`)),
  ];
  return [...shellTags, ...(remoteTags ?? [])].join('\n');
}

/** With no `<` in it, no text can close the element or open a comment. */
function embeddedJson(data: PageData): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}

/** A remote without a server bundle has private pages only. An outage must not unlist a public one. */
function defaultHead(remote: Release | undefined): string {
  const title = remote ? 'Belle Heure' : 'Page introuvable · Belle Heure';
  const robots = remote?.serverBundle ? '' : '<meta name="robots" content="noindex">';
  return `<title>${title}</title>${robots}`;
}

export function documentHtml(parts: DocumentParts): string {
  const { remote, frame, page, data } = parts;
  return `<!doctype html>
<html lang="fr">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#faf7f2">
${page?.head ?? defaultHead(remote)}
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
