import { releaseSchema, type Release } from '@belle-heure/contracts';
import { zipSync, type Zippable } from 'fflate';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { COPIES, DESCRIPTION_FILE } from './layout';

/** The latest release in a build's output folder. */
export function readRelease(output: string): Release {
  const file = join(output, DESCRIPTION_FILE);
  const { data, error } = releaseSchema.safeParse(JSON.parse(readFileSync(file, 'utf8')));
  if (error) throw new Error(`${file} is not valid:\n${z.prettifyError(error)}`);
  return data;
}

/** That release as one zip. */
export function packRelease(output: string): Uint8Array {
  const release = readRelease(output);
  return packFolder(release, join(output, release.version));
}

/** A file that is missing is left for `openRelease` to name. */
export function packFolder(release: Release, folder: string): Uint8Array {
  const entries: Zippable = { [DESCRIPTION_FILE]: Buffer.from(JSON.stringify(release)) };
  for (const path of Object.keys(release.files)) {
    for (const extension of ['', ...Object.keys(COPIES)]) {
      const file = join(folder, path + extension);
      if (!existsSync(file)) continue;
      entries[path + extension] = [readFileSync(file), { level: extension ? 0 : 6 }];
    }
  }
  return zipSync(entries);
}
