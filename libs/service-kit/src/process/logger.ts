import { destination as fileDestination, pino, type DestinationStream, type Logger } from 'pino';
import type { ProcessSettings } from './settings';

export type { Logger };

/** Only these members: database errors also carry the query's parameters and the offending row. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  return { type: name, message, code: 'code' in error ? error.code : undefined, stack };
}

const BATCH = { minLength: 8192, waitMs: 100 };
let batched: DestinationStream | undefined;

/** Standard output. A write for each request would be a tenth of its cost, so those wait for others. */
function batchedOutput(): DestinationStream {
  const output = fileDestination({ dest: 1, sync: true, minLength: BATCH.minLength });
  let timer: NodeJS.Timeout | undefined;
  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    process.off('exit', flush);
    output.flush();
  };
  return {
    write(line) {
      output.write(line);
      if (!line.startsWith('{"level":"info"')) return flush();
      if (timer) return;
      timer = setTimeout(flush, BATCH.waitMs).unref();
      process.once('exit', flush);
    },
  };
}

export function createLogger(
  name: string,
  { LOG_LEVEL }: Pick<ProcessSettings, 'LOG_LEVEL'>,
  destination?: DestinationStream,
): Logger {
  return pino(
    {
      level: LOG_LEVEL,
      base: { name, pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    destination ?? (batched ??= batchedOutput()),
  );
}
