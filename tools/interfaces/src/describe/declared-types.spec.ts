import ts from 'typescript';
import { compareSchemas } from '../compare/compare-schemas';
import { DeclaredTypes } from './declared-types';

const LANGUAGE = 'interface Array<T> { length: number } interface Promise<T> { value: T }';
const SOURCE = `
  interface User { id: string; role: 'user' | 'admin' }
  interface Events { shown: { path: string }; left: { path: string } }
  export interface Shell {
    getUser: () => User | null;
    getToken: () => Promise<string>;
    navigate: (to: string, options?: { replace?: boolean }) => void;
    watch(listener: (users: User[]) => void): void;
    emit: <Name extends keyof Events>(name: Name, detail: Events[Name]) => void;
    parent?: Shell;
  }`;

function schemaOf(source: string) {
  const options = { strict: true, noLib: true, types: [] };
  const files = { '/language.d.ts': LANGUAGE, '/shell.ts': source };
  const getSourceFile = (name) => ts.createSourceFile(name, files[name], ts.ScriptTarget.Latest);
  const host = { ...ts.createCompilerHost(options), getSourceFile };
  return new DeclaredTypes(ts.createProgram(Object.keys(files), options, host)).schemaOf('Shell');
}

function breaks(text: string, replacement: string): string[] {
  expect(SOURCE).toContain(text);
  const after = schemaOf(SOURCE.replace(text, replacement));
  return compareSchemas(schemaOf(SOURCE), after, 'out', 'Shell');
}

describe('an edit of the types that the shell hands to a remote', () => {
  it.each([
    ['getToken:', 'readToken:', 'Shell.getToken: was removed'],
    ['getToken:', 'getToken?:', 'Shell.getToken: is now optional'],
    ['<string>', '<string | null>', 'Shell.getToken.(result).(result): may now be null'],
    ['<string>', '<string | undefined>', 'Shell.getToken.(result).(result): may now be anything'],
    ['Promise<string>', 'string', 'Shell.getToken.(result): may now be any string'],
    ['id: string; ', '', 'Shell.getUser.(result).id: was removed'],
    [`'admin'`, `'admin' | 'guest'`, 'Shell.watch().1().1[].role: may now be "guest"'],
    ['options?:', 'options:', 'Shell.navigate().2: is now required'],
    ['replace?: boolean', 'replace?: true', 'Shell.navigate().2.replace: no longer accepts false'],
    ['getUser: ()', 'getUser: (fresh: boolean)', 'Shell.getUser().1: is new and required'],
    ['shown:', 'seen:', 'Shell.emit().1: no longer accepts "shown"'],
  ])('breaks it when %s becomes %s', (text, replacement, line) => {
    expect(breaks(text, replacement)).toContain(line);
  });

  it.each([
    ['getUser:', 'notify: () => void; getUser:'],
    ['id: string;', 'id: string; name: string;'],
    ['User | null', 'User'],
    ['to: string', 'path: string | number'],
    ['getUser: ()', 'getUser: (fresh?: boolean)'],
    ['users: User[]', 'users: User[], total: number'],
    ['shown:', 'hidden: { path: string }; shown:'],
  ])('is harmless when %s becomes %s', (text, replacement) => {
    expect(breaks(text, replacement)).toEqual([]);
  });
});
