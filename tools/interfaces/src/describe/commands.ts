import type { Argument, Command, Option } from 'commander';
import { objectOf, type Promises, type Schema } from '../schema';
import { loadSource } from './load-source';

type Member = Parameters<typeof objectOf>[0][number];

const SETTING = /\b(PORT|[A-Z][A-Z\d]*(_[A-Z\d]+)+)\b/g;

function valueOf({ argChoices, defaultValue, variadic }: Argument | Option): Schema {
  const one = argChoices ? { enum: argChoices } : { type: 'string' };
  return {
    ...(variadic ? { anyOf: [one, { type: 'array', items: one }] } : one),
    default: defaultValue as unknown,
  };
}

function flagsOf(option: Option): Member[] {
  const bare = { const: true };
  const value = option.optional ? { anyOf: [bare, valueOf(option)] } : valueOf(option);
  const schema = option.required || option.optional ? value : bare;
  const needed = option.mandatory && option.defaultValue === undefined;
  const names = [option.long, option.short].filter((name) => name !== undefined);
  return names.map((name, index) => [name, schema, needed && index === 0]);
}

/** The launcher's settings have no schema, so its help is what promises them. */
function settingsOf(command: Command): Member[] {
  let help = '';
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return [...new Set(help.match(SETTING))].sort().map((name) => [name, { type: 'string' }]);
}

/** One entry for each command: its arguments, flags and settings. */
export function entriesOf(command: Command, parent?: string): [string, Schema][] {
  return [command.name(), ...command.aliases()].flatMap((name): [string, Schema][] => {
    const line = parent ? `${parent} ${name}` : name;
    const operands = command.registeredArguments.map((argument, index): Member => [
      `<${index + 1}>`,
      valueOf(argument),
      argument.required,
    ]);
    const members = [...operands, ...command.options.flatMap(flagsOf)];
    if (command.commands.length === 0)
      return [[line, objectOf([...members, ...settingsOf(command)])]];
    return [[line, objectOf(members)], ...command.commands.flatMap((it) => entriesOf(it, line))];
  });
}

export function describeCommands(): Promises {
  const create = loadSource('tools/cli/src/main.ts').createProgram as (
    signal: AbortSignal,
  ) => Command;
  return { in: Object.fromEntries(entriesOf(create(AbortSignal.abort()))) };
}
