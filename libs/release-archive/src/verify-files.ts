import type { Release } from '@belle-heure/contracts';
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { COPIES } from './layout';

const manifestSchema = z.object({ integrity: z.record(z.string(), z.string()) });

/** As an `integrity` attribute. */
export function hashOf(content: Uint8Array | string): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function problemsOfFile(path: string, hash: string, files: Map<string, Uint8Array>): string[] {
  const content = files.get(path);
  if (!content) return [`Le fichier ${path} manque.`];
  const differs = (name: string): string => `Le fichier ${name} ne correspond pas à son empreinte.`;
  if (hashOf(content) !== hash) return [differs(path)];
  return Object.entries(COPIES).flatMap(([extension, expand]) => {
    const copy = files.get(path + extension);
    if (!copy) return [];
    const expanded = attempt(() => expand(copy, { maxOutputLength: content.length + 1 }));
    return expanded?.equals(content) ? [] : [differs(path + extension)];
  });
}

/** Browsers go by the manifest's hashes, so they must be the files' own. */
function problemsOfManifest(release: Release, files: Map<string, Uint8Array>): string[] {
  const text = Buffer.from(files.get(`public/${release.manifest}`) ?? []).toString();
  const listed = attempt(() => manifestSchema.parse(JSON.parse(text)))?.integrity;
  if (!listed) return ['Son manifeste est illisible.'];
  const code = Object.keys(release.files).filter((path) => /^public\/.*\.(js|css)$/.test(path));
  const paths = new Set([...code, ...Object.keys(listed).map((file) => `public/${file}`)]);
  return [...paths]
    .filter((path) => listed[path.slice('public/'.length)] !== release.files[path])
    .map((path) => `Son manifeste et ses fichiers diffèrent sur ${path}.`);
}

/** Whatever keeps these files from being exactly the ones that a release describes. */
export function verifyFiles(release: Release, files: Map<string, Uint8Array>): string[] {
  const { scripts, styles, fonts, manifest, serverBundle } = release;
  if (!manifest && release.name !== 'shell') return ['Elle n’a pas de manifeste.'];
  const named = [...scripts, ...styles, ...fonts, ...(manifest ? [manifest] : [])].map(
    (file) => `public/${file}`,
  );
  const isListed = (path: string): boolean => Object.hasOwn(release.files, path);
  const problems = [
    ...[...named, ...(serverBundle ? [serverBundle] : [])]
      .filter((path) => !isListed(path))
      .map((path) => `Le fichier ${path} n’a pas d’empreinte.`),
    ...[...files.keys()]
      .filter((path) => !isListed(path) && !isListed(path.replace(/\.(br|gz)$/, '')))
      .map((path) => `Le fichier ${JSON.stringify(path.slice(0, 200))} est en trop.`),
    ...Object.keys(release.files)
      .filter(
        (path) => !path.startsWith('public/') && !(path === serverBundle && path.endsWith('.cjs')),
      )
      .map((path) => `Le fichier ${path} n’est ni public, ni son rendu serveur en .cjs.`),
    ...Object.entries(release.files).flatMap(([path, hash]) => problemsOfFile(path, hash, files)),
  ];
  return problems.length > 0 || !manifest ? problems : problemsOfManifest(release, files);
}
