import { resetFactors } from '@belle-heure/stack';
import { Command } from 'commander';
import { report } from '../report';
import { DATABASE_HELP, readStorage } from '../settings';

const HELP = `
Check first who is asking: afterwards, the password alone opens the account.
Its sign-ins end, and its address is told by mail.

Settings (environment):
${DATABASE_HELP}`;

export function factorsCommand(signal: AbortSignal): Command {
  const reset = new Command('reset')
    .description('remove the second factors and recovery codes of someone who is locked out')
    .requiredOption('--email <address>', "the account's address")
    .addHelpText('after', HELP)
    .action(async ({ email }: { email: string }) => {
      await resetFactors({ ...readStorage(process.env), build: true, report, signal }, email);
      console.log(`${email} has no second factor any more.`);
    });
  return new Command('factors').description('manage second factors').addCommand(reset);
}
