import { startShell, type ShellFixture } from '../../test/shell-fixture';

let shell: ShellFixture;
afterEach(() => shell.stop());

const ask = (query) => fetch(`${shell.url}/remote-override${query}`, { redirect: 'manual' });

it('is off in production', async () => {
  shell = await startShell({ APP_MODE: 'production' });
  const { headers, data } = await shell.page('/pages/one', 'bh_override=4100');

  expect([headers.get('x-remote-override'), data.overridePort]).toEqual([null, undefined]);
  expect((await ask('?port=4100')).status).toBe(404);
});

it('once allowed, leaves every page to the browser that asked, and takes only a port', async () => {
  shell = await startShell({ APP_MODE: 'production', REMOTE_OVERRIDES: 'on' });
  const [cookie] = (await ask('?port=4100')).headers.get('set-cookie')!.split(';');
  const { status, headers, html, data } = await shell.page('/pages/one', cookie);

  expect([status, headers.get('x-remote-override'), data.overridePort]).toEqual([
    200,
    '4100',
    4100,
  ]);
  expect(html.split('</head>')[0]).not.toContain('mf-pages');
  expect((await shell.page('/pages/one')).html).toContain('<h1>Une page</h1>');
  for (const port of ['80', 'example.org', '4100@example.org']) {
    expect((await ask(`?port=${port}`)).status).toBe(400);
    expect((await shell.page('/pro/x', `bh_override=${port}`)).data.overridePort).toBeUndefined();
  }
  expect((await ask('')).headers.get('set-cookie')).toMatch(/^bh_override=;/);
});
