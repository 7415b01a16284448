import type { FastifyInstance } from 'fastify';
import { ApiError } from '../process';

/** JSON is the only kind of body, uploads aside. An empty one counts as none, as many clients send it. */
export function acceptJsonOnly(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser('remove', 'remove');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, text, done) => {
      if (text === '') return done(null, undefined);
      void parse(request, text, (error, body) => {
        if (error) done(new ApiError(400, 'bad_json', 'Les données envoyées sont illisibles.'));
        else done(null, body);
      });
    },
  );
}
