import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inlineSchemas } from './shared-schemas';

export interface Interface {
  file: string;
  /** What the file would hold if it were recorded now. */
  text: string;
  compare: (before: object, after: object) => string[];
}

/** Gives a file as it was recorded. */
export type Baseline = (file: string) => string | undefined;

const BREAKS_FILE = 'breaks.md';

export function recordedIn(folder: string): Baseline {
  return (file) =>
    existsSync(join(folder, file)) ? readFileSync(join(folder, file), 'utf8') : undefined;
}

function parse(text = ''): object | undefined {
  try {
    return inlineSchemas(JSON.parse(text) as object);
  } catch {
    return undefined;
  }
}

/** A file that is gone counts as a break, or deleting one would hide any other. */
export function breaksSince(baseline: Baseline, interfaces: Interface[]): string[] {
  return interfaces.flatMap(({ file, text, compare }) => {
    const before = parse(baseline(file));
    if (!before) return `${file}: is missing or unreadable, so nothing shows that it still holds`;
    const after = inlineSchemas(JSON.parse(text) as object);
    return compare(before, after).map((line) => `${file}: ${line}`);
  });
}

export function refuseBreaks(breaks: string[]): void {
  if (breaks.length === 0) return;
  const list = breaks.map((line) => `  ${line}`).join('\n');
  throw new Error(
    `These changes break a recorded interface:\n\n${list}\n\ndocs/compatibility.md says how to change one without breaking it.`,
  );
}

function outdated(folder: string, interfaces: Interface[]): Interface[] {
  return interfaces.filter(({ file, text }) => recordedIn(folder)(file) !== text);
}

/** Throws on a break, and on a harmless change that is not recorded, since nothing guards it yet. */
export function check(folder: string, interfaces: Interface[]): void {
  refuseBreaks(breaksSince(recordedIn(folder), interfaces));
  const files = outdated(folder, interfaces).map(({ file }) => file);
  if (files.length === 0) return;
  throw new Error(
    `Nothing breaks, but there are changes to record in ${files.join(', ')}: run \`npm run interfaces record\`.`,
  );
}

/** Returns the files that it wrote. A break needs a `reason`, and is then listed with it. */
export function record(folder: string, interfaces: Interface[], reason?: string): string[] {
  const breaks = breaksSince(recordedIn(folder), interfaces);
  if (!reason?.trim()) refuseBreaks(breaks);
  const changed = outdated(folder, interfaces);
  mkdirSync(folder, { recursive: true });
  if (breaks.length > 0) {
    const list = breaks.map((line) => `- \`${line}\`\n`).join('');
    appendFileSync(join(folder, BREAKS_FILE), `## ${reason}\n\n${list}\n`);
  }
  for (const { file, text } of changed) writeFileSync(join(folder, file), text);
  return [...changed.map(({ file }) => file), ...(breaks.length > 0 ? [BREAKS_FILE] : [])];
}
