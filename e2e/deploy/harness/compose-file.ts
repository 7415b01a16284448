import { WORKSPACE } from '@belle-heure/stack';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Container, Settings } from './container';

interface ComposeService {
  build?: { args: { PROJECT: string } };
  profiles?: string[];
  command?: string[];
  environment: Settings;
  depends_on?: object;
  restart: string;
  volumes?: string[];
  tmpfs?: string[];
  ports?: string[];
}

/** The forms that the file uses. files.check.ts compares the result with Compose's own. */
function interpolate(text: string, given: Settings): string {
  return text.replace(/\$\{(\w+)(?::([-+?])([^}]*))?\}/g, (_all, name, operator, word) => {
    const value = given[name] ?? '';
    if (operator === '?' && !value) throw new Error(`${name} is required: ${word}`);
    if (operator === '+') return value && word;
    return value || (operator === '-' ? word : '');
  });
}

function containerOf(name: string, service: ComposeService): Container {
  const { build, command = [], environment, volumes = [], tmpfs = [], ports } = service;
  return {
    name,
    project: build!.args.PROJECT,
    command,
    environment,
    after: Object.keys(service.depends_on ?? {}).filter((other) => other !== 'postgres'),
    isStep: service.restart === 'no',
    mounts: Object.fromEntries([
      ...volumes.map((volume) => volume.split(':').reverse()),
      ...tmpfs.map((path) => [path, null]),
    ]),
    published: ports && Number(ports[0]!.split(':')[1]),
  };
}

/** What `docker compose up` would run with these settings in its .env file. */
export function readComposeFile(
  given: Settings,
  profile?: string,
): { containers: Container[]; postgres: Settings } {
  const source = readFileSync(join(WORKSPACE, 'docker-compose.yml'), 'utf8');
  const { postgres, ...ours }: Record<string, ComposeService> = parse(
    source,
    (_key, value) => (typeof value === 'string' ? interpolate(value, given) : value),
    { merge: true },
  ).services;
  const containers = Object.entries(ours)
    .filter(([, { profiles }]) => !profiles || profiles.some((name) => name === profile))
    .map(([name, service]) => containerOf(name, service));
  return { containers, postgres: postgres!.environment };
}
