import { parseEnvironment } from '@belle-heure/service-kit';
import fc from 'fast-check';
import { oidcSettings } from './oidc-settings';
import { allowedReturnAddress } from './return-address';

describe('return addresses', () => {
  const allowed = {
    PUBLIC_URL: 'https://site.test',
    AUTH_REDIRECT_URLS: ['https://app.test/retour', 'belleheure://connexion'],
  };

  it.each(['https://site.test/a?b=c', 'https://app.test/retour?a=1', 'belleheure://connexion'])(
    'allows %s',
    (address) => expect(allowedReturnAddress(address, allowed)).toBe(address),
  );

  it.each([
    'http://site.test/',
    'https://site.test:444/',
    'https://site.test.other.test/',
    'https://site.test@other.test/',
    'https://zoe@site.test/',
    'https://app.test/retour/../autre',
    'https://app.test/retour2',
    'other://connexion',
    'blob:https://site.test/1',
    '//site.test/',
  ])('refuses %s', (address) => expect(allowedReturnAddress(address, allowed)).toBeNull());

  it('never leads elsewhere, whatever follows an allowed start', () => {
    const pieces = fc.constantFrom('@', '\\', '/', '.', ':', '#', '?', '%2f', '\t', 'other.test');
    const starts = fc.constantFrom('https://site.test', 'https://app.test/retour');
    fc.assert(
      fc.property(starts, fc.array(pieces), (start, rest) => {
        const address = allowedReturnAddress(start + rest.join(''), allowed);
        if (address === null) return;
        expect(address).toMatch(/^https:\/\/(site\.test\/|app\.test\/retour($|[?#]))/);
      }),
      { seed: 6, numRuns: 1000 },
    );
  });
});

describe('the providers’ setting', () => {
  const google = {
    id: 'google',
    name: 'Google',
    issuer: 'https://issuer.test',
    clientId: 'id',
    clientSecret: 'never shown',
  };
  const read = (OIDC_PROVIDERS) => parseEnvironment(oidcSettings, { OIDC_PROVIDERS });

  it('is empty by default', () => {
    expect(read('')).toEqual({ OIDC_PROVIDERS: [], AUTH_REDIRECT_URLS: [] });
    expect(read(JSON.stringify([google])).OIDC_PROVIDERS).toEqual([google]);
  });

  it.each([
    JSON.stringify([google]).slice(0, -1),
    JSON.stringify([google, google]),
    JSON.stringify([{ ...google, id: 'email' }]),
    JSON.stringify([{ ...google, issuer: 'http://issuer.test' }]),
    JSON.stringify([{ ...google, issuer: 'nowhere' }]),
  ])('refuses %s without quoting it', (text) => {
    expect(() => read(text)).toThrow(/^(?!.*never shown).*OIDC_PROVIDERS is invalid/);
  });
});
