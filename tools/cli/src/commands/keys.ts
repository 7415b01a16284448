import { rotateKeys } from '@belle-heure/stack';
import { Command } from 'commander';
import { report } from '../report';
import { DATABASE_HELP, readStorage } from '../settings';

export function keysCommand(signal: AbortSignal): Command {
  const rotate = new Command('rotate')
    .description('replace the key that signs access tokens, without signing anyone out')
    .addHelpText('after', `\nSettings (environment):\n${DATABASE_HELP}`)
    .action(async () => {
      await rotateKeys({ ...readStorage(process.env), build: true, report, signal });
      console.log('The next key is published, and starts signing within 15 minutes.');
    });
  return new Command('keys').description('manage the signing keys').addCommand(rotate);
}
