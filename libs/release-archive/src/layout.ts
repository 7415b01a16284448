import { brotliDecompressSync, gunzipSync } from 'node:zlib';

/** At the top of a release's zip, beside the contents of its version's folder. */
export const DESCRIPTION_FILE = 'release.json';

export const MAX_FILES = 3000;
export const MAX_UNPACKED_BYTES = 60 * 1024 * 1024;

/** The copies that a public file may have, which are served in its place, by their extension. */
export const COPIES = { '.br': brotliDecompressSync, '.gz': gunzipSync };
