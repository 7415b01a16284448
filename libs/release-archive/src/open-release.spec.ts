import { sampleRelease, zipOf } from '@belle-heure/testing';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { gzipSync } from 'node:zlib';
import { DamagedRelease, openRelease } from './open-release';
import { hashOf } from './verify-files';

const sound = () => sampleRelease('mf-pages', { bundle: 'exports.render = () => {};' });

function problemsOf(archive): string[] {
  try {
    openRelease(archive);
    return [];
  } catch (error) {
    if (error instanceof DamagedRelease) return error.problems;
    throw error;
  }
}

it('gives back a sound release, file for file', () => {
  const { release, files } = openRelease(zipOf(sound()));
  expect(release).toEqual(sound().release);
  expect(Buffer.from(files.get('server.cjs')!).toString()).toBe('exports.render = () => {};');
});

it.each([
  ['public/main.js manque', ({ contents }) => delete contents['public/main.js']],
  ['server.cjs ne correspond pas', ({ contents }) => (contents['server.cjs'] = Buffer.from('1'))],
  [
    'main.js.gz ne correspond pas',
    ({ contents }) => (contents['public/main.js.gz'] = gzipSync('1')),
  ],
  ['"../outside.js" est en trop', ({ contents }) => (contents['../outside.js'] = Buffer.from('1'))],
  ['public/lazy.js n’a pas d’empreinte', ({ release }) => release.scripts.push('lazy.js')],
  [
    '« files.public/../x » est invalide',
    ({ release }) => (release.files['public/../x'] = hashOf('')),
  ],
  ['« routes.0 » est invalide', ({ release }) => (release.routes = ['/*'])],
  ['pas de manifeste', ({ release }) => (release.manifest = null)],
  [
    'manifeste et ses fichiers diffèrent sur public/lazy.js',
    ({ release, contents }) => {
      contents['public/lazy.js'] = Buffer.from('1');
      release.files['public/lazy.js'] = hashOf('1');
    },
  ],
])('says: %s', (problem, spoil) => {
  const sample = sound();
  spoil(sample);
  expect(problemsOf(zipOf(sample))).toEqual([expect.stringContaining(problem)]);
});

it('refuses what is no zip, no release, or too large once unpacked', () => {
  expect(problemsOf(Buffer.from('Bonjour'))).toEqual(['Ce zip est illisible.']);
  expect(problemsOf(zipSync({ a: Buffer.from('1') }))).toEqual([expect.stringContaining('manque')]);
  const bomb = Buffer.from(zipSync({ a: Buffer.alloc(100_000) }, { level: 0 }));
  bomb.writeUInt32LE(2 ** 30, bomb.indexOf('PK\x01\x02') + 24);
  expect(problemsOf(bomb)).toEqual([expect.stringContaining('60 Mo')]);
});

it('either refuses a zip with an altered byte, or reads the same files from it', () => {
  const archive = zipOf(sound());
  const { files } = openRelease(archive);
  const change = [fc.nat(archive.length - 1), fc.integer({ min: 1, max: 255 })] as const;
  const property = fc.property(...change, (at, bits) => {
    const altered = archive.with(at, archive[at] ^ bits);
    if (problemsOf(altered).length > 0) return;
    const read = openRelease(altered).files;
    for (const path of Object.keys(sound().release.files))
      expect(read.get(path)).toEqual(files.get(path));
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
});
