import { once } from 'node:events';
import { createServer } from 'node:http';

const PAGE = `<!doctype html>
<html lang="fr">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Belle Heure démarre</title>
<p>Belle Heure démarre. Cette page se rechargera toute seule.</p>
</html>`;

/**
 * Holds the public port until the gateway is ready to take it, so that a busy port is known at
 * once and an early visitor gets an answer. Resolves to a function that lets go of it.
 */
export async function holdPort(port: number): Promise<() => Promise<void>> {
  const server = createServer((_request, response) => {
    response.writeHead(503, {
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-store',
      connection: 'close',
      'retry-after': '3',
      refresh: '3',
    });
    response.end(PAGE);
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use: stop what is using it, or set PORT to another.`
        : `Port ${port} cannot be opened (${code}): set PORT to another.`,
      { cause },
    );
  }
  return () =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
}
