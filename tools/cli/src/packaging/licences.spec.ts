import { WORKSPACE } from '@belle-heure/stack';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const PERMISSIVE =
  /^(MIT(-0)?|ISC|Apache-2\.0|(0BSD|BSD-[23]-Clause)|BlueOak-1\.0\.0|PSF-2\.0|\(MIT OR .*\))$/;

/** The table of docs/licences.md. */
const EXCEPTIONS = [
  [/^@img\/sharp-/, /LGPL-3\.0-or-later/],
  [/^ical\.js$/, /^MPL-2\.0$/],
  [/^@fontsource/, /^OFL-1\.1$/],
];

/** Development packages by name, since the package ships them compiled. */
const IN_THE_BROWSER =
  /^(react(-dom|-router(-dom)?|-hook-form)?|scheduler|single-spa|lucide-react|uqr|@(tanstack|hookform|module-federation)\/.*)$/;

it('ships no package whose licence has not been looked at', () => {
  const { packages } = JSON.parse(readFileSync(join(WORKSPACE, 'package-lock.json'), 'utf8'));
  const shipped = Object.entries(packages)
    .map(([folder, entry]) => ({ ...entry, name: folder.split('node_modules/').at(-1) }))
    .filter(({ name, dev }) => name !== '' && (!dev || IN_THE_BROWSER.test(name)));
  const unknown = shipped.filter(
    ({ name, license }) =>
      !PERMISSIVE.test(license) &&
      !EXCEPTIONS.some(([names, licence]) => names.test(name) && licence.test(license)),
  );
  expect(shipped.length).toBeGreaterThan(100);
  expect(unknown.map(({ name, license }) => `${name}: ${license}`)).toEqual([]);
});
