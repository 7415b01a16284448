import { newTokenSchema, releaseRoutes as routes } from '@belle-heure/contracts';
import { packRelease, readRelease } from '@belle-heure/release-archive';
import { buildRemote, createReleaseToken } from '@belle-heure/stack';
import { Command, InvalidArgumentError } from 'commander';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describeRemote, describeService } from '../releases/describe-remote';
import { inTemporaryFolder } from '../releases/in-temporary-folder';
import { ReleasesClient } from '../releases/releases-client';
import { DATABASE_HELP, readStorage } from '../settings';

const HELP = `
Settings (environment):
  RELEASE_TOKEN  a token for this remote, from /admin/releases or \`release token\`
  SITE_URL       the site, when --site is not given (default: http://127.0.0.1:3000)`;

const TOKEN_HELP = `
For the operator, since it opens the database. An admin can do the same at /admin/releases.
Whoever holds the token can run code in every visitor's browser: see docs/teams.md.

Settings (environment):
${DATABASE_HELP}`;

/** Standard output holds only what a script would read. */
const say = (line: string): void => console.error(line);

function againstSite(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option('--site <address>', 'the running site')
    .addHelpText('after', HELP);
}

function percent(text: string): number {
  if (/^[1-9]\d?%?$/.test(text)) return parseInt(text);
  throw new InvalidArgumentError('A share from 1 to 99 is expected.');
}

async function publish(client: ReleasesClient, output: string): Promise<void> {
  const { name } = readRelease(output);
  const { version, problems } = await client.call(routes.publishRelease, name, packRelease(output));
  say(`Published ${name} ${version}. Nobody gets it until it is promoted.`);
  if (problems.length > 0) say(['It cannot be, as things stand:', ...problems].join('\n  - '));
  console.log(version);
}

async function printToken(remote: string, label: string, signal: AbortSignal): Promise<void> {
  const { data } = newTokenSchema.safeParse({ remote, label });
  if (!data)
    throw new Error('Give a name such as mf-messaging, and a label of 60 characters at most.');
  const options = { ...readStorage(process.env), build: true, report: say, signal };
  console.log(await createReleaseToken(options, data.remote, data.label));
}

export function releaseCommand(signal: AbortSignal): Command {
  type Flags = { site?: string; canary?: number; from?: string; json?: boolean };
  const clientFor = ({ site }: Flags): ReleasesClient => new ReleasesClient(site, signal);

  const commands = [
    againstSite('publish', 'build a remote, store it on the site, and print its version')
      .argument('<folder>', "the remote's folder, or a build of it such as dist/mf-messaging")
      .action(async (folder: string, flags: Flags) => {
        const client = clientFor(flags);
        if (existsSync(join(folder, 'release.json'))) return publish(client, folder);
        await inTemporaryFolder(async (output) => {
          await buildRemote(folder, output, signal);
          await publish(client, output);
        });
      }),
    againstSite('promote', 'check a published release, and give it to visitors')
      .argument('<remote>')
      .argument('<version>')
      .option('--canary <percent>', 'to this share of them only', percent)
      .action(async (remote: string, version: string, flags: Flags) => {
        const body = { version, canaryPercent: flags.canary };
        console.log(
          describeService(await clientFor(flags).call(routes.promoteRelease, remote, body)),
        );
      }),
    againstSite('rollback', 'stop the canary, or else return to the release before')
      .argument('<remote>')
      .option('--from <version>', 'only if this is the version that would be withdrawn')
      .action(async (remote: string, flags: Flags) => {
        const body = { from: flags.from };
        console.log(describeService(await clientFor(flags).call(routes.rollBack, remote, body)));
      }),
    againstSite('list', "show a remote's releases, their failures and their history")
      .argument('<remote>')
      .option('--json', 'as the site answers it')
      .action(async (remote: string, flags: Flags) => {
        const status = await clientFor(flags).call(routes.getRemote, remote);
        console.log(flags.json ? JSON.stringify(status, null, 2) : describeRemote(status));
      }),
    new Command('token')
      .description('make a token that is good for one remote, and print it')
      .argument('<remote>')
      .option('--label <text>', 'who holds it', 'Ligne de commande')
      .addHelpText('after', TOKEN_HELP)
      .action((remote: string, { label }: { label: string }) => printToken(remote, label, signal)),
  ];
  const release = new Command('release').description('ship one remote to a running site');
  return commands.reduce((parent, command) => parent.addCommand(command), release);
}
