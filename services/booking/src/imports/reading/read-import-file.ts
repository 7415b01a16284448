import type { ImportKind, ImportLayout, ImportOptions, ImportRow } from '@belle-heure/contracts';
import { unavailable } from '@belle-heure/service-kit';

export interface ImportFile<Kind extends ImportKind> {
  layout: ImportLayout;
  /** In the file's order, without those merged into another. Each call starts again. */
  rows(): AsyncIterable<ImportRow<Kind>>;
}

/**
 * Goes through a whole file once, so that whatever makes it unusable is refused here, with an
 * `ApiError`, and never while its rows are being stored. The same input gives the same rows.
 */
export function readImportFile<Kind extends ImportKind>(
  _bytes: Uint8Array,
  _options: ImportOptions & { kind: Kind },
  _timeZone: string,
): Promise<ImportFile<Kind>> {
  return Promise.reject(unavailable());
}
