import { releaseSchema, type Release } from '@belle-heure/contracts';
import { unzipSync } from 'fflate';
import { DESCRIPTION_FILE, MAX_FILES, MAX_UNPACKED_BYTES } from './layout';
import { verifyFiles } from './verify-files';

const MAX_PROBLEMS = 20;

export interface OpenedRelease {
  release: Release;
  /** By path in the version's folder. Each path is one that the release's schema allows. */
  files: Map<string, Uint8Array>;
}

export class DamagedRelease extends Error {
  /** In French. */
  readonly problems: string[];

  constructor(problems: string[]) {
    super(problems[0]);
    this.problems = problems.slice(0, MAX_PROBLEMS);
  }
}

function unzip(archive: Uint8Array): Map<string, Uint8Array> {
  let [count, bytes] = [0, 0];
  const tooLarge = `Elle dépasse ${MAX_FILES} fichiers ou 60 Mo une fois décompressée.`;
  try {
    const entries = unzipSync(archive, {
      // No entry is inflated past the size that it declares.
      filter({ name, size, originalSize }) {
        bytes += Math.max(size, originalSize);
        if (++count > MAX_FILES || bytes > MAX_UNPACKED_BYTES) throw new DamagedRelease([tooLarge]);
        return !name.endsWith('/');
      },
    });
    return new Map(Object.entries(entries));
  } catch (error) {
    throw error instanceof DamagedRelease ? error : new DamagedRelease(['Ce zip est illisible.']);
  }
}

function describe(json: Uint8Array | undefined): Release {
  let described: unknown;
  try {
    described = JSON.parse(new TextDecoder().decode(json));
  } catch {
    throw new DamagedRelease([`Le fichier ${DESCRIPTION_FILE} manque ou est illisible.`]);
  }
  const { data, error } = releaseSchema.safeParse(described);
  if (data) return data;
  const fields = error.issues.map(({ path }) => path.join('.').slice(0, 200));
  throw new DamagedRelease(
    fields.map((field) => `Dans ${DESCRIPTION_FILE}, « ${field} » est invalide.`),
  );
}

/** Reads a release's zip, and throws `DamagedRelease` unless every file is there and intact. */
export function openRelease(archive: Uint8Array): OpenedRelease {
  const files = unzip(archive);
  const release = describe(files.get(DESCRIPTION_FILE));
  files.delete(DESCRIPTION_FILE);
  const problems = verifyFiles(release, files);
  if (problems.length > 0) throw new DamagedRelease(problems);
  return { release, files };
}
