import { PARTS, WORKSPACE } from '@belle-heure/stack';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Promises, Schema } from '../schema';
import { jsonSchemaOf } from './json-schema';
import { loadSource } from './load-source';

function settingsOf(name: string, project: string): Schema {
  const files = ['config.ts', 'settings.ts'].map((file) => join(project, 'src', file));
  const file = files.find((path) => existsSync(join(WORKSPACE, path)));
  const schema = file && loadSource(file)[`${name}Settings`];
  if (schema instanceof z.ZodType) return jsonSchemaOf(schema);
  throw new Error(`${files.join(' or ')} must export the schema ${name}Settings.`);
}

/** The environment that each process reads. */
export function describeSettings(): Promises {
  const parts = Object.entries(PARTS);
  return {
    in: Object.fromEntries(parts.map(([name, { project }]) => [name, settingsOf(name, project)])),
  };
}
