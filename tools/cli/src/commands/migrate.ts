import { migrate } from '@belle-heure/stack';
import { Command } from 'commander';
import { report } from '../report';
import { DATABASE_HELP, readStorage } from '../settings';

export function migrateCommand(signal: AbortSignal): Command {
  return new Command('migrate')
    .description("bring every service's schema and queues up to date")
    .addHelpText('after', `\nSettings (environment):\n${DATABASE_HELP}`)
    .action(async () => {
      await migrate({ ...readStorage(process.env), build: true, report, signal });
      console.log('The database is up to date.');
    });
}
