import { INTEGRITY_GLOBAL, type RemoteEntry } from '@belle-heure/contracts';
import type { ModuleFederationRuntimePlugin } from '@module-federation/runtime-core';

/** No file has this hash, so a browser refuses one that no manifest lists. */
const UNLISTED = `sha256-${'A'.repeat(43)}=`;

/**
 * Has the browser verify each script and stylesheet of a remote. The document vouches for the
 * manifest, and the manifest for the rest. A remote's own loader asks through `INTEGRITY_GLOBAL`.
 */
export function verifyIntegrity(remotes: RemoteEntry[]): ModuleFederationRuntimePlugin {
  const hashes = new Map<string, string>();
  const integrityOf = (url: string): string =>
    hashes.get(new URL(url, location.href).href) ?? UNLISTED;
  Reflect.set(globalThis, INTEGRITY_GLOBAL, integrityOf);

  function verified<Tag extends 'script' | 'link'>(
    tag: Tag,
    url: string,
    attributes: object = {},
  ): HTMLElementTagNameMap[Tag] {
    const element = document.createElement(tag);
    const all = {
      ...attributes,
      ...(!url.startsWith('/') && !url.startsWith(`${location.origin}/`) && { crossorigin: '' }),
      integrity: integrityOf(url),
      [tag === 'link' ? 'href' : 'src']: url,
    };
    for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
    return element;
  }

  return {
    name: 'integrity',
    async fetch(url) {
      const entry = remotes.find(({ manifest }) => new URL(manifest, location.href).href === url);
      const reply = await fetch(url, { integrity: entry?.integrity ?? UNLISTED });
      const { integrity } = (await reply.clone().json()) as { integrity: Record<string, string> };
      for (const [file, hash] of Object.entries(integrity))
        hashes.set(new URL(file, url).href, hash);
      return reply;
    },
    createScript: ({ url, attrs }) => verified('script', url, attrs),
    createLink: ({ url, attrs }) => verified('link', url, attrs),
  };
}
