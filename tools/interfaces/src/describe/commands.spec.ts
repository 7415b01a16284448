import { Command, Option } from 'commander';
import { comparePromises } from '../compare/compare-promises';
import { entriesOf } from './commands';

const promisesOf = (command) => ({
  in: Object.fromEntries(entriesOf(new Command('site').addCommand(command))),
});
const start = () => new Command('start');
const help = (command, setting) => command.addHelpText('after', `  ${setting}  where data is kept`);
const engine = (...names) => start().addOption(new Option('--engine <name>').choices(names));

it.each([
  [start(), new Command('serve'), 'site start: was removed'],
  [start().option('--watch'), start().option('--reload'), 'site start.--watch: was removed'],
  [start().option('-w, --watch'), start().option('--watch'), 'site start.-w: was removed'],
  [start().option('--on'), start().option('--on <a>'), 'site start.--on: no longer accepts true'],
  [start(), start().requiredOption('--port <n>'), 'site start.--port: is new and required'],
  [start().argument('[a]'), start().argument('<a>'), 'site start.<1>: is now required'],
  [engine('a', 'b'), engine('a'), 'site start.--engine: no longer accepts "b"'],
  [help(start(), 'DATA_DIR'), help(start(), 'DATA_PATH'), 'site start.DATA_DIR: was removed'],
])('names a change that breaks a script (%#)', (before, after, line) => {
  expect(comparePromises(promisesOf(before), promisesOf(after))).toEqual([line]);
});

it.each([
  [start(), start().option('--watch').argument('[folder]')],
  [start(), new Command('serve').alias('start')],
  [start().argument('<file>'), start().argument('<paths...>')],
  [engine('a'), engine('a', 'b')],
])('passes a change that keeps every script working (%#)', (before, after) => {
  expect(comparePromises(promisesOf(before), promisesOf(after))).toEqual([]);
});
