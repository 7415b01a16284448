import { describeDeadLetters, describeReplay } from '@belle-heure/service-kit/maintenance';
import { rebuildReplicas, withDeadLetters } from '@belle-heure/stack';
import { Command } from 'commander';
import { report } from '../report';
import { DATABASE_HELP, readStorage } from '../settings';

const SETTINGS_HELP = `
Settings (environment):
${DATABASE_HELP}`;

const REPLAY_HELP = `
An event that is replayed does all that it would have done, its mail included.
${SETTINGS_HELP}`;

const REBUILD_HELP = `
Owners publish their state again, to that service alone. Lost and damaged rows are repaired,
and nobody is sent anything. The services do the work, now or when they next start.
${SETTINGS_HELP}`;

function listCommand(signal: AbortSignal): Command {
  return new Command('list')
    .description('list the dead letters, which are the events that a service gave up on')
    .option('--service <name>', "only this service's")
    .option('--with-data', "add each one's error and content, which may hold personal data")
    .option('--json', 'print JSON')
    .addHelpText('after', SETTINGS_HELP)
    .action(async (flags: { service?: string; withData?: boolean; json?: boolean }) => {
      const options = { ...readStorage(process.env), signal };
      const letters = await withDeadLetters(options, flags.service, (all) => all.list(flags));
      const output = `${describeDeadLetters(letters, flags)}\n`;
      // Exiting at once would cut a long list short in a pipe.
      await new Promise((resolve) => process.stdout.write(output, resolve));
    });
}

function replayCommand(signal: AbortSignal): Command {
  return new Command('replay')
    .description('put dead letters back in their inbox')
    .argument('[id...]', 'as "events list" shows them')
    .option('--service <name>', "all of this service's")
    .option('--all', "every service's")
    .addHelpText('after', REPLAY_HELP)
    .action(async (ids: string[], { service, all }: { service?: string; all?: boolean }) => {
      if (ids.length > 0 ? all : !service && !all) {
        throw new Error('Give the ids of dead letters, or --service <name>, or --all.');
      }
      const options = { ...readStorage(process.env), report, signal };
      const which = ids.length > 0 ? ids : 'all';
      const count = await withDeadLetters(options, service, (letters) => letters.replay(which));
      console.log(describeReplay(count));
    });
}

function rebuildCommand(signal: AbortSignal): Command {
  return new Command('rebuild')
    .description("rebuild a service's copies of what the others own")
    .argument('[event...]', 'only the replicas that these events feed')
    .option('--service <name>', 'the service that holds the replicas')
    .option('--all', 'every replica of every service')
    .option('--wait', 'return once the running services have finished')
    .addHelpText('after', REBUILD_HELP)
    .action(
      async (events: string[], flags: { service?: string; all?: boolean; wait?: boolean }) => {
        if (flags.all ? flags.service || events.length > 0 : !flags.service) {
          throw new Error('Give either --service <name>, with or without events, or --all.');
        }
        const options = { ...readStorage(process.env), build: true, report, signal };
        await rebuildReplicas(options, { ...flags, events });
        console.log(
          flags.wait ? 'The replicas are rebuilt.' : 'The rebuild is queued for the services.',
        );
      },
    );
}

export function eventsCommand(signal: AbortSignal): Command {
  return new Command('events')
    .description('list and replay dead letters, and rebuild replicas')
    .addCommand(listCommand(signal))
    .addCommand(replayCommand(signal))
    .addCommand(rebuildCommand(signal));
}
