import { eventually, GeocoderStandIn } from '@belle-heure/testing';
import { Geocoder } from './geocoder';

const standIn = new GeocoderStandIn([
  { label: '8 Rue Neuve 69002 Lyon', citycode: '69382', longitude: 4.83, latitude: 45.76 },
]);
let url;
const newGeocoder = (timeout = 10_000) =>
  new Geocoder({ GEOCODER_URL: url, GEOCODER_TIMEOUT_MS: timeout });

beforeAll(async () => void (url = await standIn.start()));
beforeEach(() => {
  standIn.fault = undefined;
  standIn.queries.length = 0;
});
afterAll(() => standIn.stop());

it('reads longitude before latitude, and asks once for the same text', async () => {
  const geocoder = newGeocoder();
  const replies = await Promise.all(
    ['8 rue neuve', '« 8 Rue Neuve'].map((text) => geocoder.search(text)),
  );
  expect([...replies, await geocoder.search('8 rue neuve')]).toEqual(
    Array(3).fill([
      {
        label: '8 Rue Neuve 69002 Lyon',
        isStreet: true,
        communeCode: '69382',
        position: { latitude: 45.76, longitude: 4.83 },
      },
    ]),
  );
  expect(standIn.queries).toEqual(['8 rue neuve']);
});

it('sends nothing that would be refused, and takes a 400 as no match', async () => {
  const geocoder = newGeocoder();
  expect([await geocoder.search('%% a'), standIn.queries]).toEqual([[], []]);
  standIn.fault = (response) => response.writeHead(400).end('{}');
  expect(await geocoder.search('x'.repeat(300))).toEqual([]);
  expect(standIn.queries).toEqual(['x'.repeat(200)]);
});

it.each([
  [
    'a 429 that is not JSON',
    (response) => response.writeHead(429, { 'retry-after': '120' }).end('<h1>Slow down</h1>'),
  ],
  ['a 500', (response) => response.writeHead(500).end()],
  ['an unreadable reply', (response) => response.end('{"features": 3}')],
])('gives up on %s, and stops asking for a while', async (_, fault) => {
  standIn.fault = fault;
  const geocoder = newGeocoder();
  expect([await geocoder.search('rue neuve'), await geocoder.search('rue haute')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(standIn.queries).toEqual(['rue neuve']);
});

it('gives up on a service that never answers', async () => {
  standIn.fault = () => undefined;
  expect(await newGeocoder(50).search('rue neuve')).toBeUndefined();
});

it('asks again once Retry-After has passed, having cached no failure', async () => {
  standIn.fault = (response) => response.writeHead(429, { 'retry-after': '1' }).end();
  const geocoder = newGeocoder();
  expect(await geocoder.search('rue neuve')).toBeUndefined();
  standIn.fault = undefined;
  await eventually(async () => expect(await geocoder.search('rue neuve')).toHaveLength(1));
});
