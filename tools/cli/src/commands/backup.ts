import { backUp, restore, verifyBackup } from '@belle-heure/stack';
import { Command } from 'commander';
import { report } from '../report';
import { DATABASE_HELP, readStorage } from '../settings';

const SETTINGS_HELP = `
Settings (environment):
${DATABASE_HELP}
  FILES_DIR        the folder of photos, avatars and invoices (default: in DATA_DIR)
  S3_BUCKET, S3_ENDPOINT, S3_REGION, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY
                   a bucket, instead of that folder
  POSTGRES_BIN     the only folder in which to look for pg_dump and pg_restore`;

const BACKUP_HELP = `
The site may be running. A backup is not encrypted, and holds personal data and the secrets
that DATA_DIR generated.
${SETTINGS_HELP}`;

const RESTORE_HELP = `
The database and the file store must both be empty: nothing is ever overwritten.
${SETTINGS_HELP}`;

export function backupCommand(signal: AbortSignal): Command {
  return new Command('backup')
    .description('copy the database and the files into a new folder')
    .argument('<folder>', 'a new or empty folder')
    .addHelpText('after', BACKUP_HELP)
    .action(async (folder: string) => {
      const options = { ...readStorage(process.env), report, signal };
      const { files, secretsLeftOut: secrets } = await backUp(options, folder);
      console.log(`The database and ${files} files are backed up in ${folder}.`);
      if (secrets.length > 0) console.log(`Not in it, so keep them too: ${secrets.join(', ')}.`);
    });
}

export function restoreCommand(signal: AbortSignal): Command {
  return new Command('restore')
    .description('load a backup into an empty database and an empty file store')
    .argument('<folder>', 'one that "backup" wrote')
    .option('--check', 'only check that the backup is whole')
    .addHelpText('after', RESTORE_HELP)
    .action(async (folder: string, { check }: { check?: boolean }) => {
      if (check) {
        const { createdAt } = await verifyBackup(folder, signal);
        return console.log(`The backup of ${createdAt} is whole.`);
      }
      const options = { ...readStorage(process.env), report, signal };
      const { files, secretsLeftOut: secrets } = await restore(options, folder);
      console.log(`The database and ${files} files are restored.`);
      if (secrets.length > 0) console.log(`Set these as the site had them: ${secrets.join(', ')}.`);
    });
}
