import { StreamableFile } from '@nestjs/common';
import type { Readable } from 'node:stream';

/** The reply of a `download` route that is not public. A browser saves it, and never shows it. */
export function attachment(
  content: Uint8Array | Readable,
  mediaType: string,
  name: string,
): StreamableFile {
  return new StreamableFile(content as Readable, {
    type: mediaType,
    disposition: `attachment; filename="${name.replace(/[^\w.-]+/g, '-')}"`,
  });
}
