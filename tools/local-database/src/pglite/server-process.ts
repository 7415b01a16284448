// The child process that `startPglite` runs.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { serveConnection } from './connection';
import { openEngine } from './open-engine';
import { SharedEngine } from './shared-engine';

export interface ServerSettings {
  folder?: string;
  dumpFile?: string;
  password: string;
  port: number;
}

async function serve({ folder, dumpFile, password, port }: ServerSettings): Promise<void> {
  const engine = await openEngine(folder, dumpFile);
  const { rows } = await engine.query<{ name: string; setting: string }>(
    `SELECT name, setting FROM pg_settings WHERE name IN ('server_version', 'server_encoding',
       'client_encoding', 'DateStyle', 'TimeZone', 'integer_datetimes', 'standard_conforming_strings')`,
  );
  const parameters = Object.fromEntries(rows.map(({ name, setting }) => [name, setting]));
  const shared = new SharedEngine(engine);
  const server = createServer({ noDelay: true }, (socket) =>
    serveConnection(socket, shared, { password, parameters }),
  );
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const stop = (): void => void engine.close().finally(() => process.exit(0));
  process.once('SIGTERM', stop).once('SIGINT', stop).once('disconnect', stop);
  if (process.connected) process.send?.('listening');
  else stop();
}

process.once('message', (settings: ServerSettings) => void serve(settings));
