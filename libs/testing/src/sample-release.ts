import type { Release } from '@belle-heure/contracts';
import { zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { brotliCompressSync, gzipSync } from 'node:zlib';

export interface SampleRelease {
  release: Release;
  /** By path in the version's folder, compressed copies included. */
  contents: Record<string, Buffer>;
}

interface Sample extends Partial<Release> {
  script?: string;
  bundle?: string | null;
}

export const SAMPLE_SCRIPT = 'console.log("bonjour");';

const hashOf = (text: string): string =>
  `sha256-${createHash('sha256').update(text).digest('base64')}`;

/** A small, sound release. `mf-pages` claims `/pages/*`, unless said otherwise. */
export function sampleRelease(name: string, sample: Sample = {}): SampleRelease {
  const { script = SAMPLE_SCRIPT, bundle = null, ...fields } = sample;
  const integrity = { 'main.js': hashOf(script), 'styles.css': hashOf('h1{}') };
  const originals = Object.entries({
    'public/main.js': script,
    'public/styles.css': 'h1{}',
    'public/mf-manifest.json': JSON.stringify({ integrity }),
    ...(bundle && { 'server.cjs': bundle }),
  });
  return {
    release: {
      name,
      version: 'v1',
      contractVersion: 1,
      shared: { react: '19.3.1' },
      routes: name === 'shell' ? [] : [`/${name.slice(3)}/*`],
      scripts: ['main.js'],
      styles: ['styles.css'],
      fonts: [],
      manifest: name === 'shell' ? null : 'mf-manifest.json',
      serverBundle: bundle && 'server.cjs',
      files: Object.fromEntries(originals.map(([path, text]) => [path, hashOf(text)])),
      ...fields,
    },
    contents: {
      ...Object.fromEntries(originals.map(([path, text]) => [path, Buffer.from(text)])),
      'public/main.js.br': brotliCompressSync(script),
      'public/main.js.gz': gzipSync(script),
    },
  };
}

export function zipOf({ release, contents }: SampleRelease): Uint8Array {
  return zipSync({ 'release.json': Buffer.from(JSON.stringify(release)), ...contents });
}
