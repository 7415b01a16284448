import { buildWhatIsStale, WORKSPACE } from '@belle-heure/stack';
import { Argument, Command } from 'commander';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { report } from '../report';
import { tryOffline } from './offline';
import { Terminal } from './terminal';
import { tryPackage } from './try-package';

/** Each resolves to what `npm install` is given. */
const FORMS = {
  async tarball(checkout: Terminal, scratch: string): Promise<string> {
    const output = await checkout.run(['npm', 'pack', '--pack-destination', scratch]);
    return join(scratch, output.split('\n').at(-1) ?? '');
  },
  async git(checkout: Terminal): Promise<string> {
    const commit = await checkout.run(['git', 'rev-parse', 'HEAD']);
    return `git+${pathToFileURL(WORKSPACE).href}#${commit}`;
  },
};
type Form = keyof typeof FORMS;

async function tryForm(form: Form, signal: AbortSignal): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), `belle-heure-${form}-`));
  const folder = join(scratch, 'mon site');
  await mkdir(folder);
  report(`Trying the ${form} form in ${folder}, which is kept if it fails`);
  const source = await FORMS[form](new Terminal(WORKSPACE, signal), scratch);
  await tryPackage(source, new Terminal(folder, signal));
  await rm(scratch, { recursive: true });
  console.log(`The ${form} form works, on Node ${process.versions.node}.\n`);
}

/** `npm run test:install`. In full, it takes minutes and needs the npm registry. */
export async function main(signal: AbortSignal): Promise<void> {
  const all = Object.keys(FORMS) as Form[];
  await new Command('npm run test:install')
    .description('Install Belle Heure in an empty folder, start it there, and book a visit.')
    .addArgument(new Argument('[form]', 'both by default; git is the last commit').choices(all))
    .option('--offline', 'only the short check that `npm test` makes, without npm')
    .action(async (chosen: Form | undefined, { offline }: { offline?: boolean }) => {
      if (offline) await buildWhatIsStale({ signal }).then(() => tryOffline(signal));
      else for (const form of chosen ? [chosen] : all) await tryForm(form, signal);
    })
    .parseAsync();
}
