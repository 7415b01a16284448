import shareImage from './share.png';

export const SITE_NAME = 'Belle Heure';

/** The path of the picture that a shared link shows when its page has none. */
export const SHARE_IMAGE = shareImage;

export interface PageMeta {
  title: string;
  description?: string;
  /** The HTTP status of the server's answer; 200 by default. */
  status?: number;
  noIndex?: boolean;
  /** By default, the page's path without its query. */
  canonicalPath?: string;
  /** The picture of a shared link, as a path on this site. */
  imagePath?: string;
  /** schema.org objects, whose `@context` may be left out. */
  structuredData?: (origin: string) => object | object[];
}

export interface HeadTag {
  name: 'meta' | 'link' | 'script';
  attributes: Record<string, string>;
  /** Safe to write as it is between the tags. */
  content?: string;
}

/** Matches whatever `headTags` makes, so that a page can clear those of the one before. */
export const HEAD_TAGS_SELECTOR =
  'meta:is([name=description],[name=robots],[name^="twitter:"],[property^="og:"]),' +
  'link[rel=canonical],script[type="application/ld+json"]';

export function documentTitle(title: string): string {
  return title.includes(SITE_NAME) ? title : `${title} · ${SITE_NAME}`;
}

function metaTags(key: 'name' | 'property', values: Record<string, string | undefined>): HeadTag[] {
  return Object.entries(values).flatMap(([name, content]) =>
    content ? { name: 'meta', attributes: { [key]: name, content } } : [],
  );
}

/** With no `<` in it, no text can close the element or open a comment. */
function jsonLdTag(data: object): HeadTag {
  const json = JSON.stringify({ '@context': 'https://schema.org', ...data });
  return {
    name: 'script',
    attributes: { type: 'application/ld+json' },
    content: json.replaceAll('<', '\\u003c'),
  };
}

/** A page's tags, the title aside. The server and the browser both write this list. */
export function headTags(meta: PageMeta, origin: string, pathname: string): HeadTag[] {
  const { title, description, imagePath } = meta;
  if (meta.noIndex) return metaTags('name', { description, robots: 'noindex' });

  // Social networks do not show SVG.
  const image = imagePath && !imagePath.endsWith('.svg') ? imagePath : SHARE_IMAGE;
  const url = origin + (meta.canonicalPath ?? pathname.replace(/(.)\/$/, '$1'));
  return [
    ...metaTags('name', { description, 'twitter:card': 'summary_large_image' }),
    { name: 'link', attributes: { rel: 'canonical', href: url } },
    ...metaTags('property', {
      'og:type': 'website',
      'og:site_name': SITE_NAME,
      'og:locale': 'fr_FR',
      'og:title': title,
      'og:description': description,
      'og:url': url,
      'og:image': origin + image,
    }),
    ...[meta.structuredData?.(origin) ?? []].flat().map(jsonLdTag),
  ];
}
