import fc from 'fast-check';
import { remoteFor } from './registry';
import { claimProblems, claimsOverlap, shellProblems } from './release-fit';

describe('a build and a shell', () => {
  const shell = { contractVersion: 1, shared: { react: '19.3.1' } };

  it.each([
    ['19.3.1', true],
    ['19.3.9', true],
    ['19.0.0', true],
    ['19.4.0', false],
    ['19.10.0', false],
    ['18.3.1', false],
    ['20.0.0', false],
  ])('React %s fits a shell with 19.3.1: %s', (react, fits) => {
    expect(shellProblems({ ...shell, shared: { react } }, shell)).toHaveLength(fits ? 0 : 1);
  });

  it('names another contract, and a library that the shell lacks', () => {
    expect(shellProblems({ contractVersion: 2, shared: { constructor: '3.0.0' } }, shell)).toEqual([
      'Elle est écrite pour le contrat 2 du shell, qui en est au contrat 1.',
      'Elle demande constructor 3.0.0, et le shell ne le fournit pas.',
    ]);
  });
});

describe('claims', () => {
  const site = [{ name: 'mf-site', routes: ['/', '/pro/*', '/a/b'], parcels: ['badge'] }];
  const problems = (routes, rest = {}) => claimProblems({ name: 'mf-new', routes, ...rest }, site);

  it.each(['/', '/pro/agenda', '/pro/agenda/*', '/a/*', '/api/x', '/auth/*', '/env-check'])(
    'refuses %s',
    (claim) => expect(problems([claim])).toEqual([expect.stringContaining(`La route ${claim} `)]),
  );

  it('allows neighbours, and a remote’s own routes', () => {
    expect(problems(['/pro', '/professionnels/*', '/a/c', '/auth', '/apis'])).toEqual([]);
    expect(claimProblems(site[0], site)).toEqual([]);
  });

  it('refuses another’s parcel, and a menu that leads elsewhere', () => {
    const menu = [{ label: 'Pro', to: '/pro/x', place: 'header' }];
    expect(problems(['/new'], { parcels: ['badge'], menu })).toEqual([
      'Le composant badge est déjà exposé par mf-site.',
      'Son menu mène à /pro/x, qui n’est pas l’une de ses routes.',
    ]);
  });

  it('refuses a redirection that could loop', () => {
    expect(problems(['/new'], { redirects: { '/new': '/new' } })).toHaveLength(1);
    expect(problems(['/new'], { redirects: { '/new': '/a/b' } })).toEqual([]);
  });

  it('overlap exactly when some path fits both', () => {
    const segments = fc.array(fc.constantFrom('/a', '/ab', '/b'), { minLength: 1, maxLength: 3 });
    const claim = fc
      .tuple(segments, fc.constantFrom('', '/*'))
      .map((parts) => parts.flat().join(''));
    const fits = (route, path) => remoteFor([{ routes: [route] }], path) !== undefined;
    const property = fc.property(claim, claim, (first, second) => {
      const paths = [first, second].map((route) => route.replace('*', 'x'));
      const shared = paths.some((path) => fits(first, path) && fits(second, path));
      expect(claimsOverlap(first, second)).toBe(shared);
    });
    fc.assert(property, { seed: 9, numRuns: 500 });
  });
});
