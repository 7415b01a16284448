import { WORKSPACE } from '@belle-heure/stack';
import { join } from 'node:path';
import ts from 'typescript';
import type { Schema } from '../schema';
import { DeclaredTypes } from './declared-types';

let types: DeclaredTypes | undefined;

function compile(): DeclaredTypes {
  const read = (path: string): string | undefined => ts.sys.readFile(path);
  const { config } = ts.readConfigFile(join(WORKSPACE, 'tsconfig.base.json'), read) as {
    config: { compilerOptions: object };
  };
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, WORKSPACE);
  const index = join(WORKSPACE, 'libs/contracts/src/index.ts');
  const program = ts.createProgram([index], { ...options, types: [], pathsBasePath: WORKSPACE });
  return new DeclaredTypes(program, {
    namedApart: ['ShellApi', 'RemoteProps', 'ParcelProps'],
    // Its type is made of every route's, which takes seconds, and openapi.json guards those.
    asWritten: ['openSession'],
  });
}

/** Types that libs/contracts exports, by name. One that it no longer exports is left out. */
export function contractTypes(...names: string[]): Record<string, Schema> {
  types ??= compile();
  const schemas = names.map((name) => [name, types?.schemaOf(name)] as const);
  return Object.fromEntries(schemas.flatMap(([name, schema]) => (schema ? [[name, schema]] : [])));
}
