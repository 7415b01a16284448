import { communeOf, gazetteer } from '@belle-heure/communes';
import fc from 'fast-check';
import { distanceKm, isInZone } from './zone';

const LYON = { street: null, postcode: '69002', city: 'Lyon' };
const CENTRE = { latitude: 45.76, longitude: 4.84 };

const livingIn = (commune) => ({ commune, position: null });
const addressIn = ({ postcodes, name }) => ({ street: null, postcode: postcodes[0], city: name });
const hasPlacedNeighbour = ({ postcodes }) =>
  postcodes.some((code) =>
    gazetteer()
      .byPostcode.get(code)
      .some(({ position }) => position),
  );
const village = (department, isWanted) =>
  gazetteer().all.find((one) => one.department === department && !one.position && isWanted(one));

it('measures 392 km from Lyon to Paris', () => {
  expect(distanceKm(CENTRE, { latitude: 48.8566, longitude: 2.3522 })).toBeCloseTo(392, 0);
});

it('is a disc around the public point, whatever the street', () => {
  const commune = communeOf(LYON);
  const offset = fc.integer({ min: -2000, max: 2000 }).map((n) => n / 100);
  fc.assert(
    fc.property(
      offset,
      offset,
      fc.integer({ min: 1, max: 25 }),
      fc.string(),
      (north, east, km, street) => {
        fc.pre(Math.abs(Math.hypot(north, east) - km) > 0.1);
        const position = {
          latitude: CENTRE.latitude + north / 111.195,
          longitude: CENTRE.longitude + east / 77.577,
        };
        const salon = { address: { ...LYON, street }, position: CENTRE };
        expect(isInZone(salon, km, { commune, position })).toBe(Math.hypot(north, east) < km);
      },
    ),
    { seed: 2027 },
  );
});

it('takes in the establishment’s own commune when the street is unknown', () => {
  const salon = { address: LYON, position: { latitude: 45.72, longitude: 4.82 } };
  expect(isInZone(salon, 1, livingIn(communeOf(LYON)))).toBe(true);
});

it('places a village with no position at the town that shares its postcode', () => {
  const client = livingIn(village('69', hasPlacedNeighbour));
  const salon = { address: LYON, position: CENTRE };
  expect([1, 100].map((km) => isInZone(salon, km, client))).toEqual([false, true]);
});

it('goes by department when one side cannot be placed at all', () => {
  const remote = village('23', (commune) => !hasPlacedNeighbour(commune));
  const salon = { address: addressIn(remote), position: null };
  const gueret = communeOf({ postcode: '23000', city: 'Guéret' });
  expect(isInZone(salon, 10, livingIn(gueret))).toBe(true);
  expect(isInZone(salon, 10, livingIn(communeOf(LYON)))).toBe(false);
});
