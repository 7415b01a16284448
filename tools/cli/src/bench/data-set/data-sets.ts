import { DEMO_PASSWORD } from '@belle-heure/demo-data';
import { createAdmin, NOTHING_OUTSIDE, startStack, withExistingDatabase } from '@belle-heure/stack';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { report } from '../../report';
import { Site } from '../load/site';
import { loadModel } from './load-model';
import { ADMIN_EMAIL, BENCH_START } from './model';
import { multiply } from './multiply';

/** How many times the model each is. */
const SIZES = { tenth: 100, full: 1000 };
export type Size = keyof typeof SIZES;

/** The benchmark's data folders, each built when it is first needed. */
export class DataSets {
  constructor(
    private readonly root: string,
    readonly signal: AbortSignal,
  ) {}

  /** Runs `work` on production builds over one data set, with durable commits. */
  async use<Result>(size: Size, work: (site: Site) => Promise<Result>): Promise<Result> {
    const dataDir = await this.built(size, (folder) => this.buildSet(folder, size));
    report(`Starting the site on the ${size} data set`);
    return this.serve(dataDir, true, work);
  }

  private async serve<Result>(
    dataDir: string,
    durable: boolean,
    work: (site: Site) => Promise<Result>,
  ): Promise<Result> {
    const { signal } = this;
    const stack = await startStack({
      dataDir,
      build: true,
      clock: BENCH_START,
      database: { engine: 'postgres', durable },
      env: { ...NOTHING_OUTSIDE, RATE_LIMITS: 'off' },
      signal,
    });
    try {
      return await work(new Site(stack, dataDir, signal));
    } finally {
      await stack.stop();
    }
  }

  private async built(name: string, build: (folder: string) => Promise<void>): Promise<string> {
    const folder = join(this.root, name);
    const witness = `${folder}.built`;
    if (existsSync(witness)) return folder;
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(this.root, { recursive: true });
    // Under root, PostgreSQL runs as another user, who must be able to pass through.
    chmodSync(this.root, 0o711);
    await build(folder);
    writeFileSync(witness, '');
    return folder;
  }

  private async buildModel(folder: string): Promise<void> {
    report('Making ten salons, 100 clients and 1,000 bookings through the API');
    await this.serve(folder, false, async (site) => {
      await loadModel(site.stack);
      await site.untilNothingIsDue();
    });
  }

  private async buildSet(dataDir: string, size: Size): Promise<void> {
    const model = await this.built('model', (folder) => this.buildModel(folder));
    report(`Copying them ${SIZES[size]} times`);
    // Unlike Node's copy, this one keeps the files' owner, which PostgreSQL insists on.
    execFileSync('cp', ['-Rp', model, dataDir]);
    const options = { dataDir, database: { durable: false }, signal: this.signal };
    await withExistingDatabase(options, ({ url }) => multiply(url, SIZES[size], this.signal));
    await createAdmin({ ...options, env: NOTHING_OUTSIDE }, ADMIN_EMAIL, DEMO_PASSWORD);
  }
}
