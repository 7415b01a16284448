import type { PageData, RemoteEntry } from '@belle-heure/contracts';
import { WORKSPACE, type Stack } from '@belle-heure/stack';
import { expect } from '@playwright/test';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RunningCommand } from './stack-command';

/** What a page's HTML says of a remote, for a browser with these cookies. */
export async function servedEntry(
  origin: string,
  name: string,
  cookie = '',
): Promise<RemoteEntry | undefined> {
  const html = await (await fetch(`${origin}/env-check`, { headers: { cookie } })).text();
  const data: PageData = JSON.parse(/id="shell-data">(.*?)<\/script>/s.exec(html)![1]!);
  return data.registry.remotes.find((remote) => remote.name === name);
}

/** A team with its own copy of a remote's sources, which ships them with the real commands. */
export class Team {
  readonly folder: string;
  token = '';

  /** `parent` is inside the checkout, where packages are found. */
  constructor(
    readonly remote: string,
    parent: string,
    private readonly stack: Stack,
  ) {
    this.folder = join(parent, remote);
    const sources = join(WORKSPACE, remote);
    if (!existsSync(sources)) return;
    for (const part of ['src', 'app.json']) {
      cpSync(join(sources, part), join(this.folder, part), { recursive: true });
    }
  }

  write(file: string, content: string): void {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), content);
  }

  edit(file: string, before: string, after: string): void {
    const source = readFileSync(join(this.folder, file), 'utf8');
    expect(source).toContain(before);
    this.write(file, source.replace(before, after));
  }

  run(command: string): RunningCommand {
    return new RunningCommand(`node tools/cli/bin/belleheure.js ${command}`, {
      ...process.env,
      DATA_DIR: dirname(this.stack.logsFolder),
      SITE_URL: this.stack.url,
      RELEASE_TOKEN: this.token,
    });
  }

  /** Resolves to what the command printed. */
  async release(command: string): Promise<string> {
    const running = this.run(`release ${command}`);
    expect(await running.ended, running.errors).toBe(0);
    return running.output.trim();
  }

  /** Resolves to the version. */
  publish(): Promise<string> {
    return this.release(`publish ${this.folder}`);
  }

  async untilServed(version: string | undefined, origin = this.stack.url): Promise<void> {
    await expect
      .poll(async () => {
        const entry = await servedEntry(origin, this.remote);
        return entry?.canary ? 'a canary' : entry?.version;
      })
      .toBe(version);
  }

  /** Waits for the canary, and resolves to a cohort that gets it and one that does not. */
  async cohortsOf(canary: string): Promise<{ inside: number; outside: number }> {
    let gets: boolean[] = [];
    await expect(async () => {
      gets = [];
      for (let cohort = 0; cohort < 100; cohort += 10) {
        const entry = await servedEntry(this.stack.url, this.remote, `bh_cohort=${cohort}`);
        gets.push(entry?.version === canary);
      }
      expect(gets.filter(Boolean)).toHaveLength(5);
    }).toPass({ timeout: 15_000, intervals: [500] });
    return { inside: gets.indexOf(true) * 10, outside: gets.indexOf(false) * 10 };
  }
}
