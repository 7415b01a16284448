import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isInstalled } from '../bootstrap/installed';

let workspace: string;

function write(path: string, content: object): void {
  mkdirSync(dirname(join(workspace, path)), { recursive: true });
  writeFileSync(join(workspace, path), JSON.stringify(content));
}

beforeEach(() => {
  workspace = mkdtempSync(join(tmpdir(), 'belle-heure-install-'));
  write('package-lock.json', {
    packages: {
      '': { version: '0.1.0' },
      'node_modules/needed': { version: '1.2.3', dev: true },
      'node_modules/other-platform': { version: '1.0.0', optional: true },
    },
  });
  write('node_modules/needed/package.json', { version: '1.2.3' });
  write('node_modules/.package-lock.json', {});
});

afterEach(() => rmSync(workspace, { recursive: true }));

describe('the installed packages', () => {
  it('are fresh when they match the lock file, less those of other platforms', () => {
    expect(isInstalled(workspace)).toBe(true);
  });

  it('are stale when a version differs', () => {
    write('node_modules/needed/package.json', { version: '1.2.2' });
    expect(isInstalled(workspace)).toBe(false);
  });

  it.each([
    ['there are none', 'node_modules'],
    ['a development package was left out', 'node_modules/needed'],
    ['the install was interrupted', 'node_modules/.package-lock.json'],
  ])('are stale when %s', (_, missing) => {
    rmSync(join(workspace, missing), { recursive: true });
    expect(isInstalled(workspace)).toBe(false);
  });
});
