import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from '../workspace';
import { HEAP_FLAGS } from './heap-flags';

it('runs a container’s server with the flags of a local one, which Node accepts', () => {
  const [, entry] = /^ENTRYPOINT (.*)$/m.exec(readFileSync(join(WORKSPACE, 'Dockerfile'), 'utf8'));
  expect(JSON.parse(entry)).toEqual(['node', ...HEAP_FLAGS, 'main.js']);
  expect(spawnSync(process.execPath, [...HEAP_FLAGS, '-e', '']).status).toBe(0);
});
