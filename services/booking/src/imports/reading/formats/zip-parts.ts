import { MAX_IMPORT_UNPACKED_BYTES } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';
import { fromBufferPromise, type Entry } from 'yauzl';
import { fileTooLarge, unreadableFile } from '../file-refusals';

const MAX_PARTS = 2000;

export interface Part {
  size: number;
  bytes(): AsyncIterable<Buffer>;
}

/** Whatever the zip or XML readers object to is a damaged file. */
export function asRefusal(error: unknown): ApiError {
  return error instanceof ApiError ? error : unreadableFile();
}

/**
 * By lower-case path. The sizes that the zip declares are checked here, and inflating stops at the
 * first byte past a part's declared size, so a zip that lies gains nothing.
 */
export async function openZip(bytes: Buffer): Promise<Map<string, Part>> {
  const parts = new Map<string, Part>();
  try {
    const zip = await fromBufferPromise(bytes, { validateEntrySizes: true });
    if (zip.entryCount > MAX_PARTS)
      throw fileTooLarge('Ce classeur a trop de feuilles ou d’images.');
    const bytesOf = async function* (entry: Entry): AsyncGenerator<Buffer> {
      yield* await zip.openReadStreamPromise(entry);
    };
    let total = 0;
    for await (const entry of zip.eachEntry()) {
      const size = entry.uncompressedSize;
      total += size;
      parts.set(entry.fileName.toLowerCase(), { size, bytes: () => bytesOf(entry) });
    }
    if (total > MAX_IMPORT_UNPACKED_BYTES) {
      throw fileTooLarge('Une fois décompressé, ce classeur dépasse 100 Mo.');
    }
  } catch (error) {
    throw asRefusal(error);
  }
  return parts;
}
