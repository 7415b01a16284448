import { rmSync } from 'node:fs';
import type { DataFolder } from '../data-folder/data-folder';

export const SILENCE_FILE = 'run/silence';

/**
 * Tells every process that what `work` creates must send nothing. If it fails, its requests may
 * still be under way, so the marker stays: the stack stops, and the next start empties run/.
 */
export async function silently(folder: DataFolder, work: () => Promise<void>): Promise<void> {
  folder.write(SILENCE_FILE, '');
  await work();
  rmSync(folder.path(SILENCE_FILE));
}
