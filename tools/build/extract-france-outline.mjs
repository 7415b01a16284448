// Usage: node tools/build/extract-france-outline.mjs
// Writes the outline that the map shows without tiles. The data is Natural Earth's (public
// domain), as the world-atlas package ships it.
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { feature } from 'topojson-client';

const OUTPUT = new URL(
  '../../mf-marketplace/src/features/map/france-outline.json',
  import.meta.url,
);
/** ISO 3166-1. It includes the overseas departments. */
const FRANCE = '250';

const world = createRequire(import.meta.url)('world-atlas/countries-10m.json');
/** @type {import('topojson-specification').MultiPolygon[]} */
const countries = world.objects.countries.geometries;
const france = countries.find(({ id }) => id === FRANCE);
if (!france) throw new Error('world-atlas has no outline of France.');

/** Leaflet's order, to about 100 m. */
const toLatLng = (/** @type {number[]} */ point) =>
  point.toReversed().map((degrees) => Number(degrees.toFixed(3)));

const polygons = feature(world, france).geometry.coordinates;
const outline = polygons.map((rings) => rings.map((ring) => ring.map(toLatLng)));
await writeFile(OUTPUT, `${JSON.stringify(outline)}\n`);
