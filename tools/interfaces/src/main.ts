import { WORKSPACE } from '@belle-heure/stack';
import { Command } from 'commander';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { breaksSince, check, record, refuseBreaks, type Baseline } from './files/review';
import { currentInterfaces } from './interfaces';

const FOLDER = join(WORKSPACE, 'interfaces');

function git(...args: string[]): string | undefined {
  const options = { cwd: WORKSPACE, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { status, stdout } = spawnSync('git', args, options);
  return status === 0 ? stdout : undefined;
}

function recordedAt(revision: string): Baseline {
  const commit = git('rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`)?.trim();
  if (!commit) throw new Error(`git knows no revision "${revision}".`);
  return (file) => git('show', `${commit}:interfaces/${file}`);
}

export async function main(): Promise<void> {
  const program = new Command('npm run interfaces --').description(
    'Compare the source with what interfaces/ promises. docs/compatibility.md has the rules.',
  );
  program
    .command('check', { isDefault: true })
    .description('fail on a break, or on a change that is not recorded')
    .option('--against <revision>', 'only look for breaks, since that git revision')
    .action(({ against }: { against?: string }) => {
      if (against) refuseBreaks(breaksSince(recordedAt(against), currentInterfaces()));
      else check(FOLDER, currentInterfaces());
      console.log('Every interface holds.');
    });
  program
    .command('record')
    .description('write the changes into interfaces/, unless one is a break')
    .option('--breaking <reason>', 'record the breaks too, and list them in interfaces/breaks.md')
    .action(({ breaking }: { breaking?: string }) => {
      const files = record(FOLDER, currentInterfaces(), breaking);
      console.log(files.length > 0 ? `Recorded ${files.join(', ')}.` : 'Nothing has changed.');
    });
  await program.parseAsync();
}
