import {
  ARCHIVES_PATH,
  BUILD_COPIES_PATH,
  LINE_UP_PATH,
  type LineUp,
} from '@belle-heure/contracts';
import { openRelease } from '@belle-heure/release-archive';
import { sampleRelease, zipOf } from '@belle-heure/testing';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** Plays the releases service for a shell's server. */
export class ReleasesStandIn {
  remotes: LineUp['remotes'] = [];
  down = false;
  readonly archives = new Map<string, Uint8Array>();
  readonly copies = new Map<string, Uint8Array>();

  private readonly server = createServer(async (request, reply) => {
    const { url = '' } = request;
    const shelf = url.startsWith(ARCHIVES_PATH) ? this.archives : this.copies;
    const archive = shelf.get(url.split('/').slice(3).join('/'));
    if (this.down) reply.writeHead(503).end('{}');
    else if (url === LINE_UP_PATH) reply.end(JSON.stringify({ remotes: this.remotes }));
    else if (url === BUILD_COPIES_PATH) {
      const copy = await buffer(request);
      const { name, version } = openRelease(copy).release;
      this.copies.set(`${name}/${version}`, copy);
      reply.end();
    } else reply.writeHead(archive ? 200 : 404).end(archive);
  });

  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  publish(...sample: Parameters<typeof sampleRelease>): void {
    const built = sampleRelease(...sample);
    this.archives.set(`${built.release.name}/${built.release.version}`, zipOf(built));
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
