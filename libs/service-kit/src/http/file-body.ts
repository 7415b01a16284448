import type { FastifyInstance } from 'fastify';
import { httpRefusal } from '../process/error-reply';
import { admitUploads } from '../process/uploads';

const BYTES = 'application/octet-stream';

/** On an upload route the body is a file, whatever type its sender gives it. */
export function acceptFiles(server: FastifyInstance): void {
  admitUploads(server);
  server.addHook('onRequest', ({ routeOptions, raw }, _reply, done) => {
    if (routeOptions.config.upload) raw.headers['content-type'] = BYTES;
    done();
  });
  server.addContentTypeParser(BYTES, { parseAs: 'buffer' }, (request, file, done) => {
    if (request.routeOptions.config.upload || request.is404) done(null, file);
    else done(httpRefusal(415));
  });
}
