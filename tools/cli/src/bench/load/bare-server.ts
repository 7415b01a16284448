import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { percentile } from '../figures';
import { drive } from './drive';

const RUNS = 3;
const SECONDS = 4;

const SOURCE = `
  const server = require('node:http').createServer((request, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ hello: 'world' }));
  });
  server.listen(0, '127.0.0.1', () => process.send(server.address().port));
  process.on('disconnect', () => process.exit());`;

/** B: the requests a second that a bare Node server answers, under the same load generator. */
export async function measureBareServer(signal: AbortSignal): Promise<number> {
  const server = spawn(process.execPath, ['-e', SOURCE], {
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  try {
    const [port] = (await once(server, 'message', { signal })) as [number];
    const rates: number[] = [];
    while (rates.length < RUNS) {
      rates.push(
        (await drive(`http://127.0.0.1:${port}`, { duration: SECONDS }, signal)).perSecond,
      );
    }
    return percentile(rates, 0.5);
  } finally {
    server.kill();
  }
}
