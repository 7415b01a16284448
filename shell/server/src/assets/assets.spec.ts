import { SAMPLE_SCRIPT } from '@belle-heure/testing';
import { startShell, type ShellFixture } from '../../test/shell-fixture';

let shell: ShellFixture;
beforeAll(async () => (shell = await startShell()));
afterAll(() => shell.stop());

describe('assets', () => {
  it.each([
    ['gzip, br', 'br'],
    ['gzip', 'gzip'],
    ['identity', null],
  ])('answers « %s » with the matching file, to be kept for good', async (accepted, encoding) => {
    const response = await fetch(`${shell.url}/assets/mf-pages/v1/main.js`, {
      headers: { 'accept-encoding': accepted },
    });

    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(response.headers.get('content-type')).toContain('javascript');
    expect(response.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
    expect(response.headers.get('vary')).toMatch(/accept-encoding/i);
    expect(await response.text()).toBe(SAMPLE_SCRIPT);
  });

  it.each([
    'mf-pages/v1/missing.js',
    'mf-pages/v9/main.js',
    'mf-other/v1/main.js',
    'mf-pages/v1/server.cjs',
    'mf-pages/v1/..%2Fserver.cjs',
    'mf-pages/v1/main.js%00',
    'mf-pages/release.json',
    'build-id',
  ])('does not serve %s, nor let the refusal be cached', async (path) => {
    const response = await fetch(`${shell.url}/assets/${path}`);

    expect(response.status).toBe(404);
    expect(response.headers.get('cache-control')).toBe('no-store');
  });

  it('has a favicon at the address that browsers guess', async () => {
    const response = await fetch(`${shell.url}/favicon.ico`);

    expect(response.headers.get('content-type')).toContain('image/svg+xml');
  });
});
