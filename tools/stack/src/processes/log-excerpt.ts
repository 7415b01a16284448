import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';

const TAIL_BYTES = 16 * 1024;

/**
 * Returns a function that finds why a process failed, in what the log has gained since this call.
 * Its ordinary lines are JSON; its last words are not.
 */
export function followLog(file: string): () => string | undefined {
  const start = statSync(file).size;
  return () => {
    const lines = readTail(file, start)
      .split('\n')
      .filter((line) => /^[^\s{}]/.test(line) && !line.endsWith('}'));
    return lines.find((line) => /^\w*Error\b/.test(line)) ?? lines.at(-1);
  };
}

function readTail(file: string, start: number): string {
  try {
    const descriptor = openSync(file, 'r');
    const tail = Buffer.alloc(TAIL_BYTES);
    const from = Math.max(start, fstatSync(descriptor).size - TAIL_BYTES);
    const length = readSync(descriptor, tail, 0, TAIL_BYTES, from);
    closeSync(descriptor);
    return tail.toString('utf8', 0, length);
  } catch {
    return ''; // The log was deleted under the running stack.
  }
}
