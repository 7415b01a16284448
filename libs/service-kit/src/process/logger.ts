import { pino, type DestinationStream, type Logger } from 'pino';
import type { ProcessSettings } from './settings';

export type { Logger };

/** Only these members: database errors also carry the query's parameters and the offending row. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  return { type: name, message, code: 'code' in error ? error.code : undefined, stack };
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
    destination,
  );
}
