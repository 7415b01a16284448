import { Command } from 'commander';
import { adminCommand } from './commands/admin';
import { backupCommand, restoreCommand } from './commands/backup';
import { eventsCommand } from './commands/events';
import { factorsCommand } from './commands/factors';
import { keysCommand } from './commands/keys';
import { migrateCommand } from './commands/migrate';
import { releaseCommand } from './commands/release';
import { remoteCommand } from './commands/remote';
import { secretsCommand } from './commands/secrets';
import { startCommand } from './commands/start';
import { stripeCommand } from './commands/stripe';

export async function main(signal: AbortSignal): Promise<void> {
  await createProgram(signal).parseAsync();
}

export function createProgram(signal: AbortSignal): Command {
  return new Command('belleheure')
    .description('Run and look after a Belle Heure site. docs/operators.md has every setting.')
    .addCommand(startCommand(signal))
    .addCommand(migrateCommand(signal))
    .addCommand(adminCommand(signal))
    .addCommand(releaseCommand(signal))
    .addCommand(remoteCommand(signal))
    .addCommand(factorsCommand(signal))
    .addCommand(keysCommand(signal))
    .addCommand(stripeCommand(signal))
    .addCommand(eventsCommand(signal))
    .addCommand(backupCommand(signal))
    .addCommand(restoreCommand(signal))
    .addCommand(secretsCommand());
}
