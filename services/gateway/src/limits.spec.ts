import { MAX_PHOTO_BYTES, PHOTO_TOO_HEAVY } from '@belle-heure/contracts';
import { MAX_UPLOADS_IN_HAND } from '@belle-heure/service-kit/process';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { start } from '../test/gateway';
import { REQUESTS_PER_MINUTE } from './rate-limits';

const signIn = (send, headers = {}) => send('/auth/v1/token', { method: 'POST', headers });
async function exhaust(send, headers) {
  for (let i = 0; i < REQUESTS_PER_MINUTE.credentials; i++) {
    expect((await signIn(send, headers)).status).toBe(200);
  }
}

it('refuses a huge body, even one that does not announce its size', async () => {
  const { send } = await start();
  const huge = 'x'.repeat(110_000);
  for (const body of [huge, new Blob([huge]).stream()]) {
    const reply = await send('/api/booking/bookings', { method: 'POST', body, duplex: 'half' });
    expect(reply).toMatchObject({ status: 413, body: { code: 'payload_too_large' } });
  }
});

it('lets a large body through to upload routes alone, up to their own limit', async () => {
  const { send } = await start();
  const image = '/api/catalogue/pro/services/42/image';
  const body = 'x'.repeat(1_000_000);
  const passed = (await send(image, { method: 'PUT', body })).body;
  expect([passed.name, passed.url, passed.body.length]).toEqual(['catalogue', image, body.length]);
  expect((await send(image, { method: 'DELETE' })).body).toMatchObject({ method: 'DELETE' });
  expect((await send(image, { method: 'POST', body: body.slice(0, 110_000) })).status).toBe(413);
  expect(
    await send(image, { method: 'PUT', body: Buffer.alloc(MAX_PHOTO_BYTES + 1) }),
  ).toMatchObject({
    status: 413,
    body: { code: 'payload_too_large', detail: PHOTO_TOO_HEAVY },
  });
});

it.each([
  [MAX_UPLOADS_IN_HAND / 2, 'on'],
  [MAX_UPLOADS_IN_HAND, 'off'],
])(
  'holds %i uploads from one address with limits %s, then frees their places',
  async (length, RATE_LIMITS) => {
    const { send, port } = await start({ RATE_LIMITS });
    const path = '/api/catalogue/pro/photos';
    const headers = { 'content-length': 1, expect: '100-continue' };
    const unfinished = Array.from({ length }, () =>
      request({ host: '127.0.0.1', port, path, method: 'POST', headers }),
    );
    await Promise.all(unfinished.map((upload) => once(upload, 'continue')));
    expect((await send(path, { method: 'POST', body: 'x' })).body.code).toBe('too_many_uploads');

    const replies = await Promise.all(
      unfinished.map((upload) => once(upload.end('x'), 'response')),
    );
    await Promise.all(replies.map(([reply]) => text(reply)));
    expect((await send(path, { method: 'POST', body: 'x' })).status).toBe(200);
  },
);

it('passes a burst of Stripe’s events on unchanged, beyond the allowance for writes', async () => {
  const { send } = await start();
  const body = '{\n  "name": "Zoé \\u00e9"\n}';
  const headers = { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': 's' };
  const replies = await Promise.all(
    Array.from({ length: REQUESTS_PER_MINUTE.writes + 1 }, () =>
      send('/api/billing/webhooks/stripe', { method: 'POST', headers, body }),
    ),
  );
  for (const reply of replies) expect(reply.body).toMatchObject({ body, headers });
});

it('slows sign-ins down in their own protocol, and leaves reading alone', async () => {
  const { send } = await start();
  await exhaust(send);
  const reply = await signIn(send, { 'x-forwarded-for': '203.0.113.7' });
  expect(reply.body).toEqual({
    code: 429,
    error_code: 'over_request_rate_limit',
    msg: 'Veuillez patienter avant de réessayer.',
  });
  expect(Number(reply.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await send('/api/catalogue/services')).status).toBe(200);
});

it('counts each visitor apart behind a trusted proxy', async () => {
  const { send } = await start({ TRUSTED_PROXIES: '127.0.0.1, 10.0.0.0/8' });
  await exhaust(send, { 'x-forwarded-for': '203.0.113.7' });
  expect((await signIn(send, { 'x-forwarded-for': '203.0.113.7' })).status).toBe(429);
  expect((await signIn(send, { 'x-forwarded-for': '203.0.113.8' })).status).toBe(200);
});

it('counts an IPv6 subscriber’s whole prefix as one address', async () => {
  const { send } = await start({ TRUSTED_PROXIES: '127.0.0.1' });
  await exhaust(send, { 'x-forwarded-for': '2001:db8:0:1::1' });
  expect((await signIn(send, { 'x-forwarded-for': '2001:db8:0:1::2' })).status).toBe(429);
  expect((await signIn(send, { 'x-forwarded-for': '2001:db8:0:2::1' })).status).toBe(200);
});

it('has none on rates when they are turned off', async () => {
  const { send } = await start({ RATE_LIMITS: 'off' });
  await exhaust(send);
  expect((await signIn(send)).status).toBe(200);
});
