import fc from 'fast-check';
import { gazetteer } from './communes';
import {
  communeOf,
  communesInAddress,
  communesNamed,
  labelOf,
  townResembling,
} from './find-communes';

const codes = (communes) => communes.map(({ code }) => code);

it.each([
  ['st etienne', ['42218']],
  ['SAINT-ÉTIENNE, France', ['42218']],
  ['Lyon', ['69123']],
  ['Lyon 3e', ['69383']],
  ['lyon 3ème arrondissement', ['69383']],
  ['69003', ['69383']],
  ['69 003 Lyon', ['69383']],
  ['Paris 1er', ['75101']],
  ['6000', ['06088']],
  ['Saint-Denis (974)', ['97411']],
  ['l hay les roses', ['94038']],
  ['Lomme', ['59350']],
  ['Ajaccio 2A', ['2A004']],
  ['Atlantide', []],
  ['12 rue Haute 69003 Lyon', []],
])('reads %j', (text, expected) => expect(codes(communesNamed(text))).toEqual(expected));

it('knows every commune by its label and by each of its postcodes', () => {
  const { all } = gazetteer();
  expect(all.length).toBeGreaterThan(34_800);
  const lost = all.filter(
    (commune) => !codes(communesNamed(labelOf(commune))).includes(commune.code),
  );
  expect(lost.map(labelOf)).toEqual([]);
  const misplaced = all.filter(({ code, name, postcodes }) =>
    postcodes.some((postcode) => {
      const found = communeOf({ postcode, city: name });
      return found?.code !== code && found?.parentCode !== code;
    }),
  );
  expect(misplaced.map(labelOf)).toEqual([]);
});

it('mends a typo in a town’s name, and finds the commune of a street address', () => {
  expect(
    ['Marseile', 'Clermont Ferand', 'zzzzzz'].map((text) => codes(townResembling(text))),
  ).toEqual([['13055'], ['63113'], []]);
  expect(
    ['31 rue de Marseille, Lyon', '31 rue de Marseille 69007', '31 rue de Marseille'].map((text) =>
      codes(communesInAddress(text)),
    ),
  ).toEqual([['69123'], ['69387'], []]);
  expect(communeOf({ postcode: '69281', city: 'Lyon Cedex 01' }).code).toBe('69123');
});

it('takes any text without failing', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      for (const find of [communesNamed, communesInAddress, townResembling])
        expect(find(text)).toBeInstanceOf(Array);
    }),
    { seed: 2027 },
  );
});
