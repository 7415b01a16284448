import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Stored } from './records';

/** A record's key and its new state, null once it is removed. */
export type Change = [string, Stored | null];

const lineOf = (changes: Change[]): string => `${JSON.stringify(changes)}\n`;

function parse(line: string): Change[] {
  try {
    return JSON.parse(line) as Change[];
  } catch {
    return []; // Cut short by a crash, so never acknowledged.
  }
}

/** One line an operation, which is thus kept whole or not at all. */
export class Journal {
  private readonly file: string;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.file = join(folder, 'journal.jsonl');
  }

  /** Oldest first. The file is rewritten without its history. */
  restore(): [string, Stored][] {
    const text = existsSync(this.file) ? readFileSync(this.file, 'utf8') : '';
    const latest = new Map(text.split('\n').flatMap(parse));
    const records = [...latest].filter((entry): entry is [string, Stored] => entry[1] !== null);
    const lines = records.map((entry) => lineOf([entry]));
    writeFileSync(`${this.file}.next`, lines.join(''), { mode: 0o600 });
    renameSync(`${this.file}.next`, this.file);
    return records;
  }

  append(changes: Change[]): void {
    appendFileSync(this.file, lineOf(changes));
  }
}
