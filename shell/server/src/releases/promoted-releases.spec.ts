import { eventually } from '@belle-heure/testing';
import { PAGE_BUNDLE, startShell, type ShellFixture } from '../../test/shell-fixture';

let shell: ShellFixture;
beforeAll(async () => (shell = await startShell({ RENDER_TIMEOUT_MS: '2000' })));
afterAll(() => shell.stop());

const entryOf = ({ data }) => data.registry.remotes.find(({ name }) => name === 'mf-pages');
const versionFor = async (cookie = '') => entryOf(await shell.page('/pro/x', cookie)).version;
const cohorts = () =>
  Promise.all(Array.from({ length: 100 }, (_, cohort) => versionFor(`bh_cohort=${cohort}`)));
const asset = (version) => fetch(`${shell.url}/assets/mf-pages/${version}/main.js`);

function publish(version, fields = {}) {
  const bundle = PAGE_BUNDLE.replaceAll('Une page', `Page ${version}`);
  shell.service.publish('mf-pages', { version, bundle, script: `"${version}"`, ...fields });
}

/** A remote of no other use comes with each line-up, to show when the server has read it. */
let marks = 0;
async function lineUp(stable, canary = null) {
  const version = `m${++marks}`;
  shell.service.publish('mf-z', { version });
  shell.service.remotes = [
    { name: 'mf-pages', stable, canary },
    { name: 'mf-z', stable: version, canary: null },
  ];
  await eventually(async () => {
    expect((await shell.page('/z/x')).data.registry.remotes.at(-1)?.version).toBe(version);
  });
}

describe('a promoted release', () => {
  it('takes its remote’s place with no restart, and the files of the others stay served', async () => {
    for (const version of ['v2', 'v3', 'idle']) publish(version);
    await lineUp('v2');
    const { html, rendered } = await shell.page('/pages/one');
    expect(html).toContain('<h1>Page v2</h1>');

    await lineUp('v3');
    expect((await shell.page('/pages/one')).html).toContain('<h1>Page v3</h1>');
    for (const old of ['v2', 'idle']) expect(await (await asset(old)).text()).toBe(`"${old}"`);
    expect((await asset('v1')).status).toBe(200);
    await eventually(async () => expect(() => process.kill(rendered!.pid, 0)).toThrow('ESRCH'));

    await lineUp(null);
    expect(await versionFor()).toBe('v1');
  });

  it('stays while the service is down, or the next one is damaged', async () => {
    publish('v2');
    await lineUp('v2');
    shell.service.archives.set('mf-pages/damaged', Buffer.from('abîmé'));
    await lineUp('damaged');
    expect(await versionFor()).toBe('v2');

    shell.service.down = true;
    expect((await asset('unheard-of')).status).toBe(503);
    expect([await versionFor(), (await asset('v2')).status]).toEqual(['v2', 200]);
    shell.service.down = false;
  });

  it('keeps a route that the shell’s copy of another remote also claims', async () => {
    publish('wide', { routes: ['/pages/*', '/pro/*'] });
    await lineUp('wide');
    const { remotes } = (await shell.page('/pro/x')).data.registry;
    expect(remotes.find(({ name }) => name === 'mf-pro')?.routes).toEqual([]);
  });

  it('gives way to the shell’s own copy when it does not fit this shell', async () => {
    publish('future', { shared: { react: '20.0.0' } });
    await lineUp('future');
    expect(await versionFor()).toBe('v1');
  });
});

describe('a canary', () => {
  it('goes to its share of the cohorts, who keep it as it widens, unless they opt out', async () => {
    publish('next');
    await lineUp(null, { version: 'next', percent: 10 });
    const few = await cohorts();
    await lineUp(null, { version: 'next', percent: 35 });
    const more = await cohorts();

    const on = (versions) => versions.flatMap((version, at) => (version === 'next' ? [at] : []));
    expect([on(few).length, on(more).length]).toEqual([10, 35]);
    expect(on(more)).toEqual(expect.arrayContaining(on(few)));
    const cookie = `bh_cohort=${on(few)[0]}`;
    expect(entryOf(await shell.page('/pro/x', cookie)).canary).toBe(true);
    expect(await versionFor(`${cookie}; bh_stable_mf-pages=next`)).toBe('v1');
    expect(await versionFor(`${cookie}; bh_stable_mf-pages=older`)).toBe('next');
  });

  it('is the only reason for a cookie', async () => {
    publish('next');
    await lineUp(null, { version: 'next', percent: 50 });
    const first = await shell.page('/pro/x', 'bh_cohort=nonsense');
    const [cookie] = /^bh_cohort=\d+/.exec(first.headers.get('set-cookie')!)!;
    expect(await versionFor(cookie)).toBe(entryOf(first).version);

    await lineUp(null);
    expect((await shell.page('/pro/x')).headers.get('set-cookie')).toBeNull();
  });

  it.each([
    ['throws', 'exports.render = async () => { throw new Error("Cassé"); };'],
    ['exits', 'process.exit(1);'],
    ['loops', 'exports.render = () => { for (;;); };'],
    ['floods', 'exports.render = async () => ({ status: 200, head: "", html: "x".repeat(5e6) });'],
  ])(
    'whose server bundle %s gives way to the stable page, and is reported',
    async (version, bundle) => {
      publish(version, { bundle });
      await lineUp(null, { version, percent: 100 });

      const page = await shell.page('/pages/one');
      expect([page.status, entryOf(page).version]).toEqual([200, 'v1']);
      expect(page.html).toContain('<h1>Une page</h1>');
      expect(page.data.serverFault).toEqual({ name: 'mf-pages', version, canary: true });
    },
  );

  it('whose process dies between two pages is reported too', async () => {
    const bundle = `exports.render = async () => {
      setTimeout(() => process.exit(1));
      return { status: 200, head: '', html: 'Fragile', data: null };
    };`;
    publish('fragile', { bundle });
    await lineUp(null, { version: 'fragile', percent: 100 });
    await eventually(async () => {
      const { status, data } = await shell.page('/pages/one');
      expect([status, data.serverFault?.version]).toEqual([200, 'fragile']);
    });
  });

  it('is not blamed when a service is down', async () => {
    const bundle = `exports.render = async () => { throw Object.assign(new Error(), { name: 'ApiError' }); };`;
    publish('patient', { bundle });
    await lineUp(null, { version: 'patient', percent: 100 });
    const { status, data } = await shell.page('/pages/one');
    expect([status, data.serverFault]).toEqual([200, undefined]);
  });
});
