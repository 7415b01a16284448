import { openRelease } from '@belle-heure/release-archive';
import { createLogger } from '@belle-heure/service-kit/process';
import { eventually, sampleRelease, zipOf } from '@belle-heure/testing';
import {
  PAGE_BUNDLE,
  REQUIRED_SETTINGS,
  startShell,
  type ShellFixture,
} from '../../test/shell-fixture';
import { readShellSettings } from '../settings';
import { BuiltReleases } from './built-releases';

describe('releases', () => {
  let shell: ShellFixture;
  afterEach(() => shell.stop());

  it('serves a rebuilt remote at once in local mode, and still the files of the last', async () => {
    shell = await startShell({ LIVE_RELOAD: 'true' });
    const buildId = async (): Promise<string> =>
      (await fetch(`${shell.url}/assets/build-id`)).text();
    const before = await shell.page('/pages/one');
    expect(await buildId()).toBe(before.data.buildId);

    shell.release('mf-pages', PAGE_BUNDLE.replaceAll('Une page', 'Une autre'), { version: 'v2' });

    const { html } = await shell.page('/pages/one');
    expect(html).toContain('<h1>Une autre</h1>');
    expect(html).toContain('/assets/mf-pages/v2/styles.css');
    expect(await buildId()).not.toBe(before.data.buildId);
    expect((await fetch(`${shell.url}/assets/mf-pages/v1/main.js`)).status).toBe(200);
  });

  it('keeps to the releases that it started with in production', async () => {
    shell = await startShell({ APP_MODE: 'production' });

    shell.release('mf-pages', PAGE_BUNDLE, { version: 'v2' });

    expect((await shell.page('/pages/one')).html).toContain('/assets/mf-pages/v1/styles.css');
  });

  it('leaves its public files for other replicas in production, and serves theirs', async () => {
    shell = await startShell({ APP_MODE: 'production' });
    const { copies } = shell.service;
    await eventually(async () =>
      expect([...copies.keys()]).toEqual(['shell/v1', 'mf-pages/v1', 'mf-pro/v1']),
    );
    expect(openRelease(copies.get('mf-pages/v1')!).files.has('server.cjs')).toBe(false);

    copies.set('shell/v2', zipOf(sampleRelease('shell', { version: 'v2', script: '"v2"' })));
    const reply = await fetch(`${shell.url}/assets/shell/v2/main.js`);
    expect(await reply.text()).toBe('"v2"');
    expect(reply.headers.get('content-security-policy')).toContain('sandbox');
  });

  it('takes in a further remote, unless it is malformed or for another contract', async () => {
    shell = await startShell();

    shell.release('mf-blog', null);
    shell.release('mf-future', null, { contractVersion: 2 });
    shell.release('mf-odd', null, { scripts: ['"><script>'] });

    const { status, data } = await shell.page('/blog/article');
    expect(status).toBe(200);
    expect(data.registry.remotes.map(({ name }) => name)).toEqual([
      'mf-blog',
      'mf-pages',
      'mf-pro',
    ]);
  });
});

describe('start-up', () => {
  it('says so when the shell is not built', async () => {
    const logger = createLogger('shell', { LOG_LEVEL: 'silent' });

    await expect(BuiltReleases.open(__dirname, { watch: false, logger })).rejects.toThrow(
      'The shell is not built',
    );
  });

  it.each(['DEMO_DATA', 'LIVE_RELOAD'])('refuses %s in production', (name) => {
    expect(() => readShellSettings({ ...REQUIRED_SETTINGS, [name]: 'true' })).toThrow(
      `Refused in production: ${name}.`,
    );
  });
});
