import { hashOf } from '@belle-heure/release-archive';
import { SAMPLE_SCRIPT } from '@belle-heure/testing';
import { startShell, type ShellFixture } from '../../test/shell-fixture';

let shell: ShellFixture;
beforeAll(async () => (shell = await startShell({ DEMO_DATA: 'true' })));
afterAll(() => shell.stop());

describe('pages', () => {
  it('holds the frame, the remote’s HTML and head, and the registry', async () => {
    const { status, html, data } = await shell.page('/pages/one?a=b');

    expect(status).toBe(200);
    expect(html).toMatch(/<header>Haut<\/header>.*<h1>Une page<\/h1>.*<footer>Bas<\/footer>/s);
    expect(html.match(/<title>.*?<\/title>/g)).toEqual(['<title>Une page</title>']);
    expect(data.demoData).toBe(true);
    expect(data.registry.remotes).toEqual([
      {
        name: 'mf-pages',
        version: 'v1',
        manifest: '/assets/mf-pages/v1/mf-manifest.json',
        integrity: expect.stringMatching(/^sha256-/),
        routes: ['/pages/*'],
        parcels: [],
      },
      expect.objectContaining({ name: 'mf-pro' }),
    ]);
  });

  it('links the styles and preloads the scripts of the active remote alone', async () => {
    const [head] = (await shell.page('/pages/one')).html.split('</head>');

    expect(head).toContain(
      `<link rel="stylesheet" href="/assets/mf-pages/v1/styles.css" data-href="styles.css" integrity="${hashOf('h1{}')}">`,
    );
    expect(head).toContain('<link rel="preload" href="/assets/mf-pages/v1/main.js" as="script"');
    expect(head).not.toContain('mf-pro');
  });

  it('keeps the preloads of a drawn page for after its first paint, and no other’s', async () => {
    const drawn = (await shell.page('/pages/one')).html;
    const empty = (await shell.page('/pro/dashboard')).html;

    expect(/<template.*<\/template>/.exec(drawn)?.[0]).toContain('/assets/mf-pages/v1/main.js');
    expect(empty).toContain(
      `<link rel="preload" href="/assets/mf-pro/v1/main.js" as="script" integrity="${hashOf(SAMPLE_SCRIPT)}">`,
    );
    expect(empty).not.toContain('<template');
  });

  it('leaves to the browser the pages of a remote that has no server bundle', async () => {
    const { status, html, data } = await shell.page('/pro/dashboard');

    expect(status).toBe(200);
    expect(html).toContain('<meta name="robots" content="noindex">');
    expect(data.serverRendered).toBeUndefined();
    expect(html).toContain('<header>Haut</header>');
  });

  it('names no file of a remote that is for one role', async () => {
    shell.release('mf-staff', null, { role: 'admin' });
    const { status, html, data } = await shell.page('/staff/list');

    expect(status).toBe(200);
    expect(html.split('</head>')[0]).not.toContain('mf-staff');
    expect(data.registry.remotes.at(-1)).toMatchObject({ name: 'mf-staff', role: 'admin' });
  });

  it.each(['/nowhere', '/pages/missing'])('answers %s with a page and a 404', async (path) => {
    const { status, html } = await shell.page(path);

    expect(status).toBe(404);
    expect(html).toContain('<header>Haut</header>');
  });

  it('redirects for good a path that its remote has moved, with the query', async () => {
    shell.release('mf-moved', null, { redirects: { '/moved/old': '/pages/one' } });
    const { status, headers } = await fetch(`${shell.url}/moved/old/?a=%C3%A9`, {
      redirect: 'manual',
    });

    expect([status, headers.get('location')]).toEqual([301, '/pages/one?a=%C3%A9']);
    expect((await shell.page('/moved/other')).status).toBe(200);
  });

  it('keeps markup in the data from becoming markup in the page', async () => {
    const text = '</script><script>alert(1)</script><!-- $& \u2028 é';
    const { html, rendered } = await shell.page(`/pages/one?text=${encodeURIComponent(text)}`);

    expect(rendered?.text).toBe(text);
    expect(html).not.toContain('<script>alert');
    expect(html).not.toContain('<!--');
  });

  it.each(['br', 'gzip'])('compresses a page with %s', async (encoding) => {
    const response = await fetch(`${shell.url}/pages/one`, {
      headers: { 'accept-encoding': encoding },
    });

    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(response.headers.get('cache-control')).toBe('no-cache');
    expect(await response.text()).toContain('<h1>Une page</h1>');
  });
});
