import { OVERRIDE_PATH } from '@belle-heure/contracts';
import { buildRemote, watchRemote } from '@belle-heure/stack';
import { Command } from 'commander';
import { inTemporaryFolder } from '../releases/in-temporary-folder';
import { serveOverride } from '../releases/override-server';
import { siteOrigin } from '../releases/releases-client';
import { report } from '../report';
import { readPort } from '../settings';

const HELP = `
Only the browser that opens the printed address gets your build. A production site refuses
that unless it has REMOTE_OVERRIDES=on.

Settings (environment):
  SITE_URL  the site, when --site is not given (default: http://127.0.0.1:3000)`;

interface Flags {
  site?: string;
  port?: string;
}

async function develop(project: string, flags: Flags, signal: AbortSignal): Promise<void> {
  const site = siteOrigin(flags.site);
  const wanted = readPort({ '--port': flags.port }, '--port', 4100);
  await inTemporaryFolder(async (output) => {
    const build = (): Promise<void> => buildRemote(project, output, signal);
    const edits = watchRemote(project, signal);
    report(`Building ${project}`);
    await build();
    const [server, port] = await serveOverride({ output, port: wanted, site });
    console.log(`\nOpen ${site}${OVERRIDE_PATH}?port=${port}\nWatching for changes. Ctrl-C stops.`);
    for await (const files of edits) {
      report(`Rebuilding, after a change to ${files[0]}`);
      await build().catch((error: Error) => signal.aborted || report(error.message));
    }
    await server.close();
  });
}

export function remoteCommand(signal: AbortSignal): Command {
  const dev = new Command('dev')
    .description('rebuild one remote as it changes, and show it in a running site, to you alone')
    .argument('<folder>', "the remote's folder, such as mf-messaging")
    .option('--site <address>', 'the running site')
    .option('--port <number>', 'where to serve the build, on 127.0.0.1 (default: 4100)')
    .addHelpText('after', HELP)
    .action((project: string, flags: Flags) => develop(project, flags, signal));
  return new Command('remote').description('work on one remote').addCommand(dev);
}
