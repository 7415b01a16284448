import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

/** It also has the form of a sealing key. */
export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** The files of one stack. docs/running.md describes the layout. */
export class DataFolder {
  readonly root: string;

  constructor(path: string) {
    this.root = resolve(path);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  logFile(name: string): string {
    return this.path(`logs/${name}.log`);
  }

  read(name: string): string | undefined {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), 'utf8').trim() : undefined;
  }

  /** By rename, so that neither a reader nor a crash ever meets half a file. */
  write(name: string, content: string): void {
    const file = this.path(name);
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.draft`, `${content}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.draft`, file);
  }

  /** Generated at first use, then kept. */
  secret(name: string): string {
    const known = this.read(`secrets/${name}`);
    if (known) return known;
    const secret = randomSecret();
    this.write(`secrets/${name}`, secret);
    return secret;
  }
}
