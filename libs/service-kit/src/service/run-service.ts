import { NestFactory } from '@nestjs/core';
import { createLogger, readSettings, runCommand, runProcess, StartupError } from '../process';
import type { ServiceDefinition } from './definition';
import { isEventCommand, runEventCommand } from './event-commands';
import { migrateService } from './migrate-service';
import { openResources } from './resources';
import { startService } from './start-service';

async function runNamedCommand(definition: ServiceDefinition, name: string): Promise<void> {
  if (name === 'migrate') return migrateService(definition, process.env);
  if (isEventCommand(name)) {
    const output = await runEventCommand(definition, process.argv.slice(2), process.env);
    // Exiting at once would cut a long list short in a pipe.
    return new Promise((resolve) => process.stdout.write(`${output}\n`, () => resolve()));
  }
  const command = definition.commands?.[name];
  if (!command) throw new StartupError(`${definition.name} has no command "${name}".`);
  const settings = readSettings(definition.settings);
  const logger = createLogger(definition.name, settings);
  const resources = await openResources(definition, settings, logger);
  try {
    const options = { logger: false, abortOnError: false } as const;
    const app = await NestFactory.createApplicationContext(resources.rootModule, options);
    await command(app, process.env);
  } finally {
    await resources.close();
  }
}

/** The whole of a service's main file: serves, or runs the command named on the command line. */
export function runService(definition: ServiceDefinition): void {
  const command = process.argv[2];
  if (command === undefined) runProcess(() => startService(definition, process.env));
  else runCommand(() => runNamedCommand(definition, command));
}
