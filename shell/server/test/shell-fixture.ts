import type { PageData, Release } from '@belle-heure/contracts';
import { createLogger, listen } from '@belle-heure/service-kit/process';
import { sampleRelease } from '@belle-heure/testing';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BuiltReleases } from '../src/releases/built-releases';
import { createShellServer } from '../src/server';
import { readShellSettings } from '../src/settings';
import { ReleasesStandIn } from './releases-stand-in';

export const REQUIRED_SETTINGS = {
  PUBLIC_URL: 'http://127.0.0.1:3000',
  CATALOGUE_URL: 'http://127.0.0.1:3001',
  BOOKING_URL: 'http://127.0.0.1:3002',
  RELEASES_URL: 'http://127.0.0.1:3003',
};

const FRAME_BUNDLE = `exports.render = async () =>
  ({ header: '<header>Haut</header>', notice: '', footer: '<footer>Bas</footer>' });`;

/** Its path says how it behaves. Its data tells which process rendered it, and with what. */
export const PAGE_BUNDLE = `exports.render = async ({ url, ...request }) => {
  const { pathname, searchParams } = new URL(url, 'http://site');
  if (pathname === '/pages/throws') throw new Error('Cassé');
  if (pathname === '/pages/exits') process.exit(1);
  if (pathname === '/pages/loops') for (;;);
  if (pathname === '/pages/waits') await new Promise(() => {});
  if (pathname === '/pages/nonsense') return { html: 42 };
  return {
    status: pathname === '/pages/missing' ? 404 : 200,
    head: '<title>Une page</title>',
    html: '<h1>Une page</h1>',
    data: { pid: process.pid, env: process.env, request, text: searchParams.get('text') },
  };
};`;

export interface Page {
  status: number;
  headers: Headers;
  html: string;
  data: PageData;
  /** The data of PAGE_BUNDLE, when it rendered the page. */
  rendered?: { pid: number; env: Record<string, string>; request: object; text: string };
}

export interface ShellFixture {
  url: string;
  release(name: string, bundle: string | null, fields?: Partial<Release>): void;
  service: ReleasesStandIn;
  page(path: string, cookie?: string): Promise<Page>;
  stop(): Promise<void>;
}

/** The shell's server on a folder of hand-written releases: the shell, `mf-pages` and `mf-pro`. */
export async function startShell(given: Record<string, string> = {}): Promise<ShellFixture> {
  const root = mkdtempSync(join(tmpdir(), 'belle-heure-shell-'));

  const release: ShellFixture['release'] = (name, bundle, fields) => {
    const { release: description, contents } = sampleRelease(name, { bundle, ...fields });
    const project = join(root, name === 'shell' ? 'shell/browser' : name);
    const folder = join(project, description.version);
    mkdirSync(join(folder, 'public'), { recursive: true });
    for (const [path, content] of Object.entries(contents))
      writeFileSync(join(folder, path), content);
    writeFileSync(join(project, 'release.json'), JSON.stringify(description));
  };
  release('shell', FRAME_BUNDLE);
  release('mf-pages', PAGE_BUNDLE);
  release('mf-pro', null);

  const workerPath = join(root, 'render-worker.cjs');
  const workerSource = join(__dirname, '../src/render-worker.ts');
  execFileSync('npx', ['esbuild', workerSource, '--format=cjs', `--outfile=${workerPath}`], {
    stdio: 'ignore',
  });

  const service = new ReleasesStandIn();
  const env = {
    ...REQUIRED_SETTINGS,
    RELEASES_URL: await service.start(),
    APP_MODE: 'local',
    PORT: '0',
    ...given,
  };
  const settings = readShellSettings(env);
  const logger = createLogger('shell', { LOG_LEVEL: 'silent' });
  const built = await BuiltReleases.open(root, { watch: settings.APP_MODE === 'local', logger });
  const server = await createShellServer({ settings, env, logger, built, workerPath, pollMs: 50 });
  const url = `http://127.0.0.1:${await listen(server, settings)}`;

  return {
    url,
    release,
    service,
    async page(path, cookie = '') {
      const response = await fetch(url + path, { headers: { cookie } });
      const html = await response.text();
      const data: PageData = JSON.parse(/id="shell-data">(.*?)<\/script>/s.exec(html)![1]!);
      const rendered = data.serverRendered?.data as Page['rendered'];
      return { status: response.status, headers: response.headers, html, data, rendered };
    },
    async stop() {
      await server.close();
      service.stop();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
