import type { IncomingHttpHeaders } from 'node:http';
import { Readable } from 'node:stream';
import type { Dispatcher } from 'undici';

/** A reply up to this size is passed on in one write, which costs far less than a stream does. */
export const WHOLE_REPLY_BYTES = 256 * 1024;

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  /** Missing when it is empty. */
  body?: Buffer | Readable;
}

/** The rest of a long reply, which comes no faster than it is read. */
function streamOf(controller: Dispatcher.DispatchController, start: Buffer): Readable {
  const stream = new Readable({
    read: () => controller.resume(),
    destroy(error, done) {
      controller.abort(error ?? new Error('The reader left.'));
      done(error);
    },
  });
  // It may fail before its reader listens, who then finds it destroyed.
  stream.on('error', () => undefined).push(start);
  return stream;
}

/** One request to a part. It rejects if the connection fails before there is an answer to give. */
export function exchange(pool: Dispatcher, request: Dispatcher.DispatchOptions): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const answer: Answer = { status: 0, headers: {} };
    const chunks: Buffer[] = [];
    let size = 0;
    let stream: Readable | undefined;
    pool.dispatch(request, {
      // By this member, undici recognises the handler's interface.
      onRequestStart: () => undefined,
      onResponseStart(_controller, status, headers) {
        Object.assign(answer, { status, headers });
      },
      onResponseData(controller, chunk) {
        if (stream) {
          // undici throws out of its socket's handler if a part hangs up while it is paused.
          if (!stream.push(chunk) && answer.headers.connection !== 'close') controller.pause();
          return;
        }
        chunks.push(chunk);
        size += chunk.length;
        if (size <= WHOLE_REPLY_BYTES) return;
        stream = streamOf(controller, Buffer.concat(chunks.splice(0)));
        resolve({ ...answer, body: stream });
      },
      onResponseEnd() {
        if (stream) return void stream.push(null);
        resolve({ ...answer, body: chunks.length > 1 ? Buffer.concat(chunks) : chunks[0] });
      },
      onResponseError: (_controller, error) =>
        void (stream ? stream.destroy(error) : reject(error)),
    });
  });
}
