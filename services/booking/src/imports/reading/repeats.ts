import type { ImportWarning } from '@belle-heure/contracts';
import { hash } from 'node:crypto';
import type { RowRules } from './rows/row-rules';

const MAX_CARRIED_WARNINGS = 10;
const MAX_NAMESAKES = 20;

/** All the later rows that repeat one. */
interface Repeat<Value> {
  value: Value;
  lines: number[];
  warnings: ImportWarning[];
}

/** Finds the rows that repeat an earlier one. Of all the others, it keeps only a short digest. */
export class Repeats<Value> {
  readonly byFirstLine = new Map<number, Repeat<Value>>();
  readonly mergedLines = new Set<number>();
  private readonly firstLines = new Map<string, number[]>();
  private readonly marks = new Map<number, string>();

  constructor(private readonly rules: RowRules<Value>) {}

  /** The line that a row belongs to: its own, unless it is a repeat. */
  file(line: number, value: Value, warnings: ImportWarning[]): number {
    const digests = this.rules
      .keys(value)
      .map((key) => hash('sha256', JSON.stringify(key), 'binary').slice(0, 12));
    const mark = this.rules.mark?.(value);
    const first =
      digests
        .flatMap((digest) => this.firstLines.get(digest) ?? [])
        .find((other) => !mark || (this.marks.get(other) ?? mark) === mark) ?? line;

    if (mark) this.marks.set(first, mark);
    for (const digest of digests) {
      const lines = this.firstLines.get(digest) ?? [];
      if (lines.includes(first) || lines.length >= MAX_NAMESAKES) continue;
      this.firstLines.set(digest, lines.concat(first));
    }
    if (first !== line) this.absorb(first, line, value, warnings);
    return first;
  }

  private absorb(first: number, line: number, value: Value, warnings: ImportWarning[]): void {
    const known = this.byFirstLine.get(first);
    const repeat = known ?? { value, lines: [], warnings: [] };
    if (known) known.value = this.rules.merge(known.value, value);
    repeat.lines.push(line);
    for (const { field, message } of warnings) {
      if (repeat.warnings.length >= MAX_CARRIED_WARNINGS) break;
      repeat.warnings.push({ field, message: `Ligne ${line}. ${message}` });
    }
    this.byFirstLine.set(first, repeat);
    this.mergedLines.add(line);
  }
}
