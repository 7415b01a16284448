import { WORKSPACE } from '@belle-heure/stack';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Settings } from './container';

/** A folder that holds what the Dockerfile puts in /app, and how the Dockerfile runs it. */
export interface Image {
  root: string;
  workdir: string;
  environment: Settings;
  entrypoint: string[];
  healthCheck: string[];
}

const DOCKERFILE = readFileSync(join(WORKSPACE, 'Dockerfile'), 'utf8');

function instruction(pattern: RegExp): string {
  const found = [...DOCKERFILE.matchAll(new RegExp(pattern, 'gm'))].at(-1)?.[1];
  if (!found) throw new Error(`The Dockerfile has no line like ${pattern}.`);
  return found;
}

export async function buildImage(project: string, root: string): Promise<Image> {
  const script = instruction(/^RUN node (\S+) "\$\{PROJECT\}" \/app$/);
  await promisify(execFile)(process.execPath, [script, project, root], { cwd: WORKSPACE });
  const variables = instruction(/^ENV (.+)/).split(' ');
  return {
    root,
    workdir: join(root, instruction(/^WORKDIR \/app\/(.+)/).replace('${PROJECT}', project)),
    environment: Object.fromEntries(variables.map((pair) => pair.split('='))),
    entrypoint: JSON.parse(instruction(/^ENTRYPOINT (.+)/)),
    healthCheck: JSON.parse(instruction(/^ +CMD (.+)/)),
  };
}
