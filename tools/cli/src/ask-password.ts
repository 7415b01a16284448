import { createInterface } from 'node:readline';

/** Reads a line of the input. A terminal shows nothing of it, and so is asked twice. */
export async function askPassword(signal: AbortSignal): Promise<string> {
  const terminal = Boolean(process.stdin.isTTY);
  const reader = createInterface({ input: process.stdin, terminal, historySize: 0, signal });
  const lines: AsyncIterator<string, undefined> = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (terminal) process.stderr.write(prompt);
    const { value } = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (!value) throw new Error('No password was given: type one, or set ADMIN_PASSWORD.');
    return value;
  };
  try {
    const password = await ask('Password: ');
    if (terminal && (await ask('Again: ')) !== password) throw new Error('The passwords differ.');
    return password;
  } finally {
    reader.close();
  }
}
