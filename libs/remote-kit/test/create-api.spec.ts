import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ApiError } from '../src/api/api-error';
import { createApi, type Api } from '../src/api/create-api';
import { signedTransport } from '../src/api/signed-transport';

let answer: RequestListener;
let origin: string;
const server = createServer((request, response) => answer(request, response));

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
afterAll(() => void server.close().closeAllConnections());

function apiOf(timeoutMs?: number): Api {
  const send = signedTransport({
    getAccessToken: async () => 'stale',
    renewAccessToken: async () => 'fresh',
  });
  return createApi((address, request) => send(origin + address, request), timeoutMs);
}

describe('the API client', () => {
  it('escapes parameters, and leaves out empty ones', async () => {
    answer = ({ url }, response) => response.end(JSON.stringify(url));

    const query = { search: 'a&b', location: '', category: undefined, page: 2 };
    expect(await apiOf()('GET /api/catalogue/services', { query })).toBe(
      '/api/catalogue/services?search=a%26b&page=2',
    );
    expect(await apiOf()('GET /api/catalogue/services/:id', { params: { id: 'a/b?' } })).toBe(
      '/api/catalogue/services/a%2Fb%3F',
    );
  });

  it('tries again once, and only once, after a 401', async () => {
    const tokens: unknown[] = [];
    answer = ({ headers }, response) => {
      tokens.push(headers.authorization);
      response.writeHead(401).end();
    };

    await expect(apiOf()('GET /api/identity/me')).rejects.toMatchObject({ status: 401 });
    expect(tokens).toEqual(['Bearer stale', 'Bearer fresh']);
  });

  it.each([
    ['bad_jwt', 2],
    ['session_not_found', 2],
    ['forbidden', 1],
  ])('after a 403 %s, has sent %i requests', async (code, count) => {
    let sent = 0;
    answer = (_request, response) => {
      sent += 1;
      response.writeHead(403).end(JSON.stringify({ code: 403, error_code: code }));
    };

    await expect(apiOf()('GET /auth/v1/user')).rejects.toMatchObject({ code });
    expect(sent).toBe(count);
  });

  it.each([
    [
      '{"code":"validation_failed","detail":"Invalide.","errors":{"title":["Vide."]}}',
      { code: 'validation_failed', message: 'Invalide.', fieldErrors: { title: ['Vide.'] } },
    ],
    [
      '{"code":400,"error_code":"invalid_credentials","msg":"Refusé."}',
      { code: 'invalid_credentials', message: 'Refusé.', fieldErrors: {} },
    ],
    ['<h1>Bad request</h1>', { code: 'unexpected_response', message: 'Une erreur est survenue.' }],
  ])('reads the error %s', async (body, expected) => {
    answer = (_request, response) => response.writeHead(400).end(body);

    const error = await apiOf()('GET /api/identity/me').catch((thrown: unknown) => thrown);

    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({ status: 400, ...expected });
  });

  it('gives up on a server that never answers', async () => {
    answer = () => undefined;

    await expect(apiOf(50)('GET /api/identity/me')).rejects.toMatchObject({
      status: 0,
      code: 'network_error',
    });
  });
});
