import { withConnection } from '@belle-heure/local-database';
import type { Environment, Report, StackOptions } from '../options';
import { eraseDemo, markLoaded, markLoading, readContents, readDemoSecrets } from './demo-state';

const LOCK = `hashtext('belle-heure demo')`;

export interface DemoPlan {
  /** The database holds the demo, or is about to. */
  isDemo: boolean;
  mustLoad: boolean;
  secrets: Environment;
}

interface DemoRequest {
  databaseUrl: string;
  wanted: StackOptions['demo'];
  /** The secrets for a demo that is about to be loaded. */
  generateSecrets: () => Environment;
  /** Erases what an erased demo kept outside the database. */
  eraseFiles?: () => Promise<void>;
  report: Report;
}

/**
 * Decides what becomes of the demo, erases one that is unfinished or to be reset, and records the
 * outcome of `start`. Stacks that share a database take turns, so that neither takes the other's
 * load for an interrupted one.
 */
export function withDemo<T>(
  { databaseUrl, wanted, generateSecrets, eraseFiles, report }: DemoRequest,
  start: (plan: DemoPlan) => Promise<T>,
): Promise<T> {
  return withConnection(databaseUrl, async (client) => {
    await client.query(`SELECT pg_advisory_lock(${LOCK})`);
    let contents = await readContents(client);
    if (contents === 'real' && wanted === 'reset') {
      throw new Error('This database is not a demo, so --reset-demo will not erase it.');
    }
    if (contents === 'real' && wanted) report('Leaving out the demo: the database has real data');
    if (contents === 'loading' || (contents === 'loaded' && wanted === 'reset')) {
      report(contents === 'loading' ? 'Erasing a half-loaded demo' : 'Erasing the demo');
      await eraseDemo(client);
      await eraseFiles?.();
      contents = 'empty';
    }
    const mustLoad = contents === 'empty' && Boolean(wanted);
    if (mustLoad) await markLoading(client, generateSecrets());
    const secrets = await readDemoSecrets(client);
    const result = await start({ isDemo: mustLoad || contents === 'loaded', mustLoad, secrets });
    if (mustLoad) await markLoaded(client);
    // PGlite's one session outlives this connection, and would keep the lock.
    await client.query(`SELECT pg_advisory_unlock(${LOCK})`);
    return result;
  });
}
