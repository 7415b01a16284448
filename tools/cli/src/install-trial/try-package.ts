import { deepEqual, match, ok, rejects } from 'node:assert/strict';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { report } from '../report';
import type { Terminal } from './terminal';
import { bookAVisit, browse, signIn } from './visitor';

const BUILD_TOOLS = ['nx', 'tsx', 'typescript', 'webpack', 'esbuild'];
const ADMIN = { email: 'gerante@example.org', password: 'un mot de passe assez long' };

const belleheure = (line: string): string[] => ['npx', 'belleheure', ...line.split(' ')];

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => `${file} ${statSync(join(folder, file)).mtimeMs}`)
    .sort();
}

async function useSite(terminal: Terminal): Promise<void> {
  const site = terminal.start(belleheure('start'));
  try {
    const [, url = '', mailbox = ''] = await site.printed(/ready at (\S+)\n.* at (\S+)\n/);
    await browse(url, mailbox);
    await terminal.run(belleheure('keys rotate'));
    const create = belleheure(`admin create --email ${ADMIN.email}`);
    await terminal.run(create, { ADMIN_PASSWORD: ADMIN.password });
    await signIn(url, ADMIN);
    const token = await terminal.run(belleheure('release token mf-messaging'));
    const list = belleheure(`release list mf-messaging --site ${url}`);
    match(await terminal.run(list, { RELEASE_TOKEN: token }), /^mf-messaging serves \w+/);
    await terminal.run(belleheure('events list'));
    report(await bookAVisit(url));
  } finally {
    await site.interrupt();
  }
}

/** Installs `source` in the terminal's empty folder, and uses it there. */
export async function tryPackage(source: string, terminal: Terminal): Promise<void> {
  const packages = join(terminal.folder, 'node_modules');
  // Without --prefix, npm would install into a parent folder that happened to have packages.
  await terminal.run(['npm', 'install', '--prefix', '.', '--no-audit', '--no-fund', source]);
  const tools = BUILD_TOOLS.filter((name) => existsSync(join(packages, name)));
  ok(tools.length === 0, `Build tools were installed: ${tools.join(', ')}.`);
  const installed = filesIn(packages);

  match(await terminal.run(belleheure('secrets')), /^IDENTITY_SECRET=/m);
  await rejects(terminal.run(belleheure('start --watch')), /needs the sources/);
  await rejects(terminal.run(belleheure('remote dev mf-messaging')), /needs the sources/);
  await useSite(terminal);
  await terminal.run(belleheure('backup ../backup'));
  for (const line of ['restore ../backup', 'migrate']) {
    await terminal.run(belleheure(line), { DATA_DIR: '../restored' });
  }

  deepEqual(filesIn(packages), installed);
  const entries = ['.data', 'node_modules', 'package-lock.json', 'package.json'];
  deepEqual(readdirSync(terminal.folder).sort(), entries);
}
