import { join, resolve } from 'node:path';
import { WORKSPACE } from '../workspace';
import { editsOf } from './edits';
import { snapshotFolders } from './snapshot';

/** Yields the files of a remote, or of the libraries, that have changed. */
export function watchRemote(project: string, signal: AbortSignal): AsyncIterable<string[]> {
  return editsOf(() => snapshotFolders([resolve(project), join(WORKSPACE, 'libs')]), signal);
}
