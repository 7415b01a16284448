import type { StateEventName } from '@belle-heure/contracts';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { openDatabase } from '../database/data-source';
import { DeadLetters, withQueues } from '../events/dead-letters';
import { describeDeadLetters, describeReplay } from '../events/describe-dead-letters';
import { EventPublisher } from '../events/event-publisher';
import { subscriptionsOf } from '../events/on-event';
import { createLogger, parseEnvironment, StartupError, type Environment } from '../process';
import { isStateEvent } from '../rebuild/replication';
import { requestStates } from '../rebuild/request-states';
import { databaseSettings, type ServiceDefinition } from './definition';

const HELP = `Usage: node main.js <command>

  events-list [--with-data] [--json]
      List this service's dead letters. --with-data adds each one's error and content,
      which may hold personal data.
  events-replay <id>... | --all
      Put dead letters back in this service's inbox.
  events-rebuild [event]...
      Ask the owners of this service's replicas, or of these events, for their state again.

They need only DATABASE_URL.`;

const FLAGS: Record<string, string[]> = {
  'events-list': ['with-data', 'json'],
  'events-replay': ['all'],
  'events-rebuild': [],
};

export function isEventCommand(name: string): boolean {
  return Object.hasOwn(FLAGS, name);
}

function readArguments(command: string, args: string[]): ReturnType<typeof parseArgs> {
  const flags = ['help', ...(FLAGS[command] ?? [])];
  const config: ParseArgsConfig = {
    args,
    options: Object.fromEntries(flags.map((flag) => [flag, { type: 'boolean' }])),
    allowPositionals: command !== 'events-list',
  };
  try {
    return parseArgs(config);
  } catch {
    throw new StartupError(`Wrong arguments: see \`${command} --help\`.`);
  }
}

function eventsToRebuild(definition: ServiceDefinition, named: string[]): StateEventName[] {
  const subscribed = subscriptionsOf(definition.eventHandlers ?? []).map(({ event }) => event);
  const events = [...new Set(subscribed)].filter(isStateEvent);
  const unknown = named.find((name) => !events.some((event) => event === name));
  if (unknown === undefined) return events.filter((it) => !named.length || named.includes(it));
  const known = events.join(', ') || 'nothing';
  throw new StartupError(`${definition.name} keeps no replica of "${unknown}", but of ${known}.`);
}

/** Resolves to what to print. It touches only the service's own schema and the queues. */
export async function runEventCommand(
  definition: ServiceDefinition,
  [command = '', ...args]: string[],
  env: Environment,
): Promise<string> {
  const { values: flags, positionals } = readArguments(command, args);
  if (flags.help) return HELP;
  const settings = parseEnvironment(databaseSettings, env);
  const logger = createLogger(definition.name, settings);
  return withQueues(settings.DATABASE_URL, logger, async (boss) => {
    const letters = new DeadLetters(boss, [definition.name]);
    if (command === 'events-list') {
      const listed = await letters.list({ withData: Boolean(flags['with-data']) });
      return describeDeadLetters(listed, { json: Boolean(flags.json) });
    }
    if (command === 'events-replay') {
      if (Boolean(flags.all) === positionals.length > 0) {
        throw new StartupError('Give either the ids of dead letters, or --all.');
      }
      return describeReplay(await letters.replay(flags.all ? 'all' : positionals));
    }
    const events = eventsToRebuild(definition, positionals);
    const dataSource = await openDatabase(definition, settings, logger);
    try {
      for (const event of events) {
        await requestStates(dataSource.manager, new EventPublisher(boss), definition, event);
      }
    } finally {
      await dataSource.destroy();
    }
    return `${definition.name} has asked for ${events.join(', ') || 'nothing: it has no replica'}.`;
  });
}
