import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Message } from './message';

/** One JSON file a message. They hold links that open accounts, so only their owner reads them. */
export class MessageFiles {
  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }

  /** Oldest first. */
  readAll(): Message[] {
    const names = readdirSync(this.folder).filter((name) => /^\d+\.json$/.test(name));
    return names.flatMap((name) => this.read(name)).sort((a, b) => a.id - b.id);
  }

  write(message: Message): void {
    writeFileSync(this.pathOf(message), JSON.stringify(message), { mode: 0o600 });
  }

  remove(message: Message): void {
    rmSync(this.pathOf(message), { force: true });
  }

  private pathOf({ id }: Message): string {
    return join(this.folder, `${id}.json`);
  }

  private read(name: string): Message[] {
    try {
      return [JSON.parse(readFileSync(join(this.folder, name), 'utf8')) as Message];
    } catch {
      return []; // Cut short by a crash, so never acknowledged: its sender will try again.
    }
  }
}
