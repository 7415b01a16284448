import type { DeadLetter } from './dead-letters';

const HEADINGS = ['ID', 'SERVICE', 'EVENT', 'DIED', 'ATTEMPTS', 'JOB ID IN THE LOGS'];

function cellsOf({ id, service, event, diedAt, attempts, jobId }: DeadLetter): string[] {
  return [id, service, event, diedAt.toISOString(), attempts, jobId].map(String);
}

/** As JSON, so that nothing a visitor typed can drive the terminal. */
function detailsOf(letter: DeadLetter): string[] {
  if (!('data' in letter)) return [];
  return [`  error: ${JSON.stringify(letter.error)}`, `  data: ${JSON.stringify(letter.data)}`];
}

export function describeDeadLetters(letters: DeadLetter[], { json = false } = {}): string {
  if (json) return JSON.stringify(letters, null, 2);
  if (letters.length === 0) return 'There is no dead letter.';
  const rows = letters.map(cellsOf);
  const widths = HEADINGS.map((heading, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), heading.length),
  );
  const line = (cells: string[]): string =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd();
  const lines = letters.flatMap((letter) => [line(cellsOf(letter)), ...detailsOf(letter)]);
  return [line(HEADINGS), ...lines].join('\n');
}

export function describeReplay(count: number): string {
  return count === 1 ? '1 event is back in its inbox.' : `${count} events are back in their inbox.`;
}
