import { newSecrets } from '@belle-heure/stack';
import { Command } from 'commander';

export function secretsCommand(): Command {
  return new Command('secrets')
    .description(
      'print new database passwords, secrets and keys for a production site, as lines of a .env file',
    )
    .action(() => {
      for (const [name, value] of Object.entries(newSecrets())) console.log(`${name}=${value}`);
    });
}
