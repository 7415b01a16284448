import { setTimeout as delay } from 'node:timers/promises';
import { startShell, type ShellFixture } from '../../test/shell-fixture';

let shell: ShellFixture;
beforeAll(async () => {
  process.env.A_SECRET = 'not for bundles';
  shell = await startShell({ RENDER_TIMEOUT_MS: '2000' });
});
afterAll(() => {
  delete process.env.A_SECRET;
  return shell.stop();
});

/** The process that renders a sound page, as soon as there is one. */
async function renderingProcess(): Promise<number> {
  for (;;) {
    const { rendered } = await shell.page('/pages/one');
    if (rendered) return rendered.pid;
    await delay(100);
  }
}

async function expectLeftToTheBrowser(path: string): Promise<void> {
  const { status, headers, html, data } = await shell.page(path);
  expect([status, headers.get('retry-after')]).toEqual([503, '30']);
  expect(html).not.toContain('noindex');
  expect(data.serverRendered).toBeUndefined();
  expect(html).toContain('<header>Haut</header>');
  expect(html).toContain('<div id="shell-outlet"></div>');
}

describe('server rendering', () => {
  it('runs in another process, which has no setting and knows nothing of the visitor', async () => {
    const headers = { cookie: 'who=camille', authorization: 'Bearer camille' };
    const html = await (await fetch(`${shell.url}/pages/one`, { headers })).text();
    const { rendered } = await shell.page('/pages/one');

    expect(html).toContain('<h1>Une page</h1>');
    expect(html).not.toContain('camille');
    expect(rendered?.pid).not.toBe(process.pid);
    expect(rendered?.env).toMatchObject({ ASSET_BASE: '/assets/mf-pages/v1/' });
    expect(rendered?.env).not.toHaveProperty('A_SECRET');
    expect(rendered?.env).not.toHaveProperty('PATH');
  });

  it.each(['throws', 'nonsense'])('falls back for that page alone: %s', async (fault) => {
    const before = await renderingProcess();

    await expectLeftToTheBrowser(`/pages/${fault}`);

    expect((await shell.page('/pages/one')).rendered?.pid).toBe(before);
  });

  it.each(['exits', 'loops', 'waits'])('ends and replaces a bundle that %s', async (fault) => {
    const before = await renderingProcess();

    await expectLeftToTheBrowser(`/pages/${fault}`);

    expect(await renderingProcess()).not.toBe(before);
    expect(() => process.kill(before, 0)).toThrow('ESRCH');
  });

  it('falls back when a bundle cannot even be loaded, and spares the other remotes', async () => {
    shell.release('mf-broken', 'this is not JavaScript');

    await expectLeftToTheBrowser('/broken/page');
    await expectLeftToTheBrowser('/broken/page');

    expect((await shell.page('/pages/one')).html).toContain('<h1>Une page</h1>');
  });
});
