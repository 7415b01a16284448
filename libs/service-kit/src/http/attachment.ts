import { StreamableFile } from '@nestjs/common';

/** The reply of a `download` route that is not public. A browser saves it, and never shows it. */
export function attachment(content: Uint8Array, mediaType: string, name: string): StreamableFile {
  return new StreamableFile(content, {
    type: mediaType,
    disposition: `attachment; filename="${name.replace(/[^\w.-]+/g, '-')}"`,
  });
}
