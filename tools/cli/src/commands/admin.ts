import { createAdmin } from '@belle-heure/stack';
import { Command } from 'commander';
import { askPassword } from '../ask-password';
import { report } from '../report';
import { DATABASE_HELP, readStorage } from '../settings';

const HELP = `
The password is ADMIN_PASSWORD if that is set; otherwise it is asked for, or read from a pipe.
It is never an argument, since other users of a machine can see those.

Settings (environment):
${DATABASE_HELP}`;

export function adminCommand(signal: AbortSignal): Command {
  const create = new Command('create')
    .description("create an administrator's account, whether or not the site is running")
    .requiredOption('--email <address>', 'the address to sign in with')
    .addHelpText('after', HELP)
    .action(async ({ email }: { email: string }) => {
      const options = { ...readStorage(process.env), build: true, report, signal };
      const password = process.env.ADMIN_PASSWORD || (await askPassword(signal));
      await createAdmin(options, email, password);
      console.log(`${email} is an administrator.`);
    });
  return new Command('admin').description('manage administrators').addCommand(create);
}
