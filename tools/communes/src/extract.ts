// Usage: npx tsx --tsconfig tools/communes/tsconfig.json tools/communes/src/extract.ts
// Rewrites the list of communes from the two packages below. Run it after updating them.
// Names, codes and postcodes: Etalab, from INSEE and La Poste (Licence Ouverte).
// Coordinates: GeoNames (CC BY 4.0), joined on name and department.
import { foldText } from '@belle-heure/locale';
import { readFileSync, writeFileSync } from 'node:fs';

interface OfficialCommune {
  code: string;
  nom: string;
  type: string;
  departement: string;
  codesPostaux?: string[];
  population?: number;
  /** Of an arrondissement. */
  commune?: string;
  /** Of a commune that was merged into another. */
  chefLieu?: string;
}

interface Town {
  name: string;
  lat: string;
  lng: string;
  country: string;
  admin2: string;
}

const OUTPUT = 'libs/communes/src/communes.json';
const COUNTRIES = /^(FR|GP|MQ|GF|RE|YT|NC)$/;
const GEONAMES_SPELLINGS: Record<string, string> = {
  Dunkerque: 'Dunkirk',
  'Cherbourg-en-Cotentin': 'Cherbourg',
};

function read<Content>(file: string): Content {
  return JSON.parse(readFileSync(`node_modules/${file}`, 'utf8')) as Content;
}

/** `Lyon 3e Arrondissement`, `Lyon 03` and `Paris 15 Vaugirard` come down to a city and a number. */
function keyOf(department: string, name: string): string {
  const folded = foldText(name).replace(/^(paris|lyon|marseille) 0?(\d+).*/, '$1 $2');
  return `${department.slice(0, 3)} ${folded}`;
}

const towns = new Map(
  read<Town[]>('cities.json/cities.json')
    .filter(({ country }) => COUNTRIES.test(country))
    .map((town) => [keyOf(town.country === 'YT' ? '976' : town.admin2, town.name), town]),
);

const lines = read<OfficialCommune[]>('@etalab/decoupage-administratif/data/communes.json').map(
  ({ code, nom, departement, codesPostaux = [], population = 0, commune = '', chefLieu }) => {
    const town = towns.get(keyOf(departement, GEONAMES_SPELLINGS[nom] ?? nom));
    const position = town ? [town.lat, town.lng].map((degrees) => Number(degrees).toFixed(4)) : [];
    const name = nom.replace(' Arrondissement', '');
    // A merged commune stays known by its name, under the code of the one that it joined.
    const facts = chefLieu ? ['', 0] : [codesPostaux.join(' '), population];
    return [chefLieu ?? code, name, ...facts, commune, ...position].join('|').replace(/\|+$/, '');
  },
);

writeFileSync(OUTPUT, `${JSON.stringify(lines, null, 0).replaceAll('","', '",\n"')}\n`);
console.log(`Wrote ${lines.length} places to ${OUTPUT}`);
