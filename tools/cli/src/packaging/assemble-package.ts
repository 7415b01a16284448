import { PROGRAMS, WORKSPACE } from '@belle-heure/stack';
import { cp, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { bundleCommand } from './bundle-command';

/** Read as files at run time. */
const PLAIN_FILES = ['tools/stack/bin', 'libs/ui/src/illustrations/images'];

/** Of each browser build, the current version alone: dist also keeps earlier ones. */
async function browserBuilds(): Promise<string[]> {
  const remotes = (await readdir(WORKSPACE)).filter((name) => name.startsWith('mf-'));
  const paths = ['shell/browser', ...remotes].map(async (project) => {
    const pointer = join('dist', project, 'release.json');
    const release = await readFile(join(WORKSPACE, pointer), 'utf8');
    return [pointer, join('dist', project, (JSON.parse(release) as { version: string }).version)];
  });
  return (await Promise.all(paths)).flat();
}

/** Fills `folder` with all that runs a site, at the paths that it has in a built checkout. */
export async function assemblePackage(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  const servers = Object.values(PROGRAMS).map(({ project }) => join('dist', project));
  const options = { recursive: true, filter: (file: string) => !file.endsWith('.js.map') };
  for (const path of [...servers, ...(await browserBuilds()), ...PLAIN_FILES]) {
    await cp(join(WORKSPACE, path), join(folder, path), options);
  }
  await bundleCommand(join(folder, 'tools/cli/src'));
}
