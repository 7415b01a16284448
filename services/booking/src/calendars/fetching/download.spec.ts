import { MAX_CALENDAR_BYTES } from '@belle-heure/contracts';
import fc from 'fast-check';
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { calendarHost, PUBLIC_ADDRESS } from '../../../test/calendar-host';
import { calendarUrl, isPublicAddress } from './address-rules';
import { download } from './download';
import { Network } from './network';

const host = calendarHost();
const get = async (address: string, options = {}) =>
  (await download(calendarUrl(address), host, options)).toString();
const redirect = (location: string) => (response: ServerResponse) =>
  response.writeHead(302, { location }).end();

describe('an address', () => {
  it.each([
    ...[
      '0.0.0.0',
      '127.0.0.1',
      '10.1.2.3',
      '172.31.0.1',
      '192.168.1.1',
      '169.254.0.7',
      '100.64.0.1',
    ],
    ...['192.0.0.8', '192.0.2.1', '198.18.0.1', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
    ...['::', '::1', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1', '2001:db8::1', '2001::1'],
    ...[
      '::ffff:10.0.0.1',
      '::10.0.0.1',
      '64:ff9b::a00:1',
      '2002:a00:1::',
      '2a00::1%eth0',
      '010.0.0.1',
      '',
    ],
  ])('is not public: %s', (address) => {
    expect(isPublicAddress(address)).toBe(false);
  });

  it.each([PUBLIC_ADDRESS, '172.32.0.1', '100.128.0.1', '2a00:1450::1'])(
    'is public: %s',
    (address) => {
      expect(isPublicAddress(address)).toBe(true);
    },
  );

  it('is never public inside a private network, however it is written', () => {
    const network = fc.constantFrom('10.0', '10.255', '127.9', '172.16', '192.168', '169.254');
    const prefix = fc.constantFrom('', '::ffff:', '64:ff9b::');
    fc.assert(
      fc.property(
        prefix,
        network,
        fc.nat(255),
        fc.nat(255),
        (start, ab, c, d) => !isPublicAddress(`${start}${ab}.${c}.${d}`),
      ),
      { seed: 2027 },
    );
  });
});

describe('the guard', () => {
  it('fetches https and webcal, from the address that it checked', async () => {
    host.serve('agenda.example/a.ics?cle=1', 'bonjour');
    expect(await get(' WEBCAL://agenda.example/a.ics?cle=1#x')).toBe('bonjour');
    expect(host.lookUps).toEqual(['agenda.example']);
    expect(host.connections).toEqual([
      { address: PUBLIC_ADDRESS, hostname: 'agenda.example', port: 443 },
    ]);
  });

  it.each([
    ['http://agenda.example/', /https/],
    ['file:///agenda.ics', /https/],
    ['agenda.example', /https/],
    ['https://lou:secret@agenda.example/', /mot de passe/],
    ['https://agenda.example:25/', /port/],
    ...[
      'localhost',
      'a.localhost.',
      'booking',
      'db.internal',
      '127.0.0.1',
      '2130706433',
      '0x7f.1',
      '[::1]',
      '[::ffff:7f00:1]',
    ].map((name) => [`https://${name}/`, /aucun site public/] as const),
  ])('refuses %s with no look-up or connection', async (address, reason) => {
    await expect(get(address)).rejects.toThrow(reason);
    expect([host.lookUps, host.connections]).toEqual([[], []]);
  });

  it.each([[[]], [['10.0.0.5']], [[PUBLIC_ADDRESS, '::1']]])(
    'refuses a name that resolves to %j',
    async (addresses) => {
      host.names.set('agenda.example', addresses);
      await expect(get('https://agenda.example/')).rejects.toThrow(/aucun site public/);
      expect(host.connections).toEqual([]);
    },
  );

  it('follows redirects, but not for ever', async () => {
    host.serve('b.example/3', 'bonjour');
    host.serve('a.example/2', redirect('webcal://b.example/3'));
    expect(await get(host.serve('a.example/1', redirect('/2')))).toBe('bonjour');
    await expect(get(host.serve('a.example/loop', redirect('/loop')))).rejects.toThrow(
      /trop d’autres/,
    );
    expect(host.connections).toHaveLength(3 + 6);
  });

  it.each(['https://inner.example/', 'https://127.0.0.1/', '//localhost/', 'http://b.example/'])(
    'refuses a redirect to %s',
    async (location) => {
      host.names.set('inner.example', ['192.168.0.2']);
      await expect(get(host.serve('a.example/', redirect(location)))).rejects.toThrow(
        /public|https/,
      );
      expect(host.connections).toHaveLength(1);
    },
  );

  it('checks a name again when it redirects to itself', async () => {
    const address = host.serve('a.example/', (response) => {
      host.names.set('a.example', ['127.0.0.1']);
      redirect('/again')(response);
    });
    await expect(get(address)).rejects.toThrow(/aucun site public/);
    expect(host.connections).toHaveLength(1);
  });
});

describe('a reply', () => {
  const zipped = (content: Buffer) => (response: ServerResponse) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(content));
  const tooMuch = Buffer.alloc(MAX_CALENDAR_BYTES + 1);

  it('is unpacked', async () => {
    expect(await get(host.serve('a.example/', zipped(Buffer.from('bonjour'))))).toBe('bonjour');
  });

  it.each([
    [
      'announces too much',
      (response: ServerResponse) =>
        response.writeHead(200, { 'content-length': tooMuch.length }).flushHeaders(),
      /10 Mo/,
    ],
    ['sends too much', (response: ServerResponse) => response.write(tooMuch), /10 Mo/],
    ['unpacks to too much', zipped(tooMuch), /10 Mo/],
    [
      'is cut short',
      (response: ServerResponse) => response.write('BEGIN', () => response.destroy()),
      /coupée/,
    ],
    ['is an error', (response: ServerResponse) => response.writeHead(503).end(), /erreur \(503\)/],
    ['is a refusal', (response: ServerResponse) => response.writeHead(403).end(), /pas partagé/],
  ])('is refused when it %s', async (_name, answer, reason) => {
    await expect(get(host.serve('a.example/', answer))).rejects.toThrow(reason);
  });

  it.each([
    ['never begins', () => undefined],
    ['never ends', (response: ServerResponse) => response.write('BEGIN')],
  ])('is given up when it %s', async (_name, answer) => {
    await expect(get(host.serve('a.example/', answer), { limitMs: 100 })).rejects.toThrow(
      /trop de temps/,
    );
  });
});

it('really connects with TLS, to the given address and for the given name', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  // `localhost` stays on this machine even if it were looked up.
  const socket = new Network().connect({ address: '127.0.0.1', port, hostname: 'localhost' });
  const [peer] = await once(server, 'connection');
  const [hello] = await once(peer, 'data');
  socket.destroy();
  peer.destroy();
  server.close();
  expect([hello[0], hello.includes('localhost')]).toEqual([0x16, true]);
});
