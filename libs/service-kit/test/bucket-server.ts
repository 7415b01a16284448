import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const PAGE_SIZE = 2;

function pageOf(keys, start) {
  const next = start + PAGE_SIZE;
  const contents = keys.slice(start, next).map((key) => `<Contents><Key>${key}</Key></Contents>`);
  return `<ListBucketResult><IsTruncated>${next < keys.length}</IsTruncated>
    <NextContinuationToken>${next}</NextContinuationToken>${contents.join('')}</ListBucketResult>`;
}

/** Stands in for S3: one bucket, by path. It checks whose key signed a request, not the signature. */
export async function startBucketServer(bucket, accessKeyId) {
  const objects = new Map();
  const server = createServer(async (request, response) => {
    const content = await buffer(request);
    const [, name, ...path] = request.url.split('?')[0].split('/');
    const key = path.join('/');
    const refuse = (status, code) =>
      response
        .writeHead(status, { 'content-type': 'application/xml' })
        .end(`<Error><Code>${code}</Code><Message>${code}</Message></Error>`);

    if (!request.headers.authorization?.includes(`Credential=${accessKeyId}/`)) {
      return refuse(403, 'InvalidAccessKeyId');
    }
    if (name !== bucket) return refuse(404, 'NoSuchBucket');
    if (request.method === 'GET' && key === '') {
      const token = new URL(request.url, 'http://bucket').searchParams.get('continuation-token');
      return response.end(pageOf([...objects.keys()], Number(token)));
    }
    if (request.method === 'GET') {
      return objects.has(key) ? response.end(objects.get(key).content) : refuse(404, 'NoSuchKey');
    }
    if (request.method === 'PUT') {
      objects.set(key, { content, type: request.headers['content-type'] });
      return response.end();
    }
    objects.delete(key);
    return response.writeHead(204).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    objects,
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
