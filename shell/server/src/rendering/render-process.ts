import { ASSET_BASE_SETTING } from '@belle-heure/contracts';
import { fork, type ChildProcess } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import type { RenderOrder, RenderReport } from './messages';

const START_TIMEOUT_MS = 15_000;
const HEAP_MB = 256;
/** Under a rush, the pages beyond this many are left to the browser rather than queued. */
const MOST_AT_ONCE = 64;
const KEPT_STDERR_CHARACTERS = 2_000;

export interface RenderOptions {
  workerPath: string;
  timeoutMs: number;
}

/** The bundle threw, exited or hung. A busy server or a service that is down is a plain error. */
export class BundleFault extends Error {}

interface Waiting {
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
}

/** One child process that runs one server bundle. It inherits no setting, and so no secret. */
export class RenderProcess {
  /** When it was killed or died. */
  endedAt: number | undefined;
  hasRendered = false;
  private readonly child: ChildProcess;
  private readonly ready: Promise<unknown>;
  /** By order id. Id 0 waits for the bundle to load. */
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  private stderr = '';

  constructor(
    bundle: { path: string; assetBase: string },
    private readonly options: RenderOptions,
  ) {
    this.child = fork(options.workerPath, [bundle.path], {
      env: { [ASSET_BASE_SETTING]: bundle.assetBase },
      execArgv: [`--max-old-space-size=${HEAP_MB}`],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.child.stderr?.on('data', (chunk: Buffer) => {
      this.stderr = (this.stderr + chunk.toString()).slice(-KEPT_STDERR_CHARACTERS);
    });
    this.child.on('message', (report: RenderReport | null) => this.receive(report));
    this.child.on('error', (error) => this.end(error.message));
    this.child.on('close', (code, signal) => this.end(`exit ${code ?? signal} ${this.stderr}`));
    this.ready = this.waitFor(0, START_TIMEOUT_MS);
    this.ready.catch(() => undefined);
  }

  async render(request: unknown): Promise<unknown> {
    const { timeoutMs } = this.options;
    if (this.waiting.has(0)) {
      const late = delay(timeoutMs, 'late', { ref: false });
      const outcome = await Promise.race([this.ready, late]);
      if (outcome === 'late') throw new Error('The render process is still starting.');
    }
    if (this.endedAt !== undefined) throw new BundleFault('The render process has ended.');
    if (this.waiting.size >= MOST_AT_ONCE) throw new Error('The render process is busy.');
    const order: RenderOrder = { id: ++this.lastId, request };
    this.child.send(order);
    const result = await this.waitFor(order.id, timeoutMs);
    this.hasRendered = true;
    return result;
  }

  get idle(): boolean {
    return this.waiting.size === 0;
  }

  end(reason: string): void {
    this.endedAt ??= performance.now();
    // A bundle that is stuck in a loop would never handle a gentler signal.
    this.child.kill('SIGKILL');
    for (const { reject } of this.waiting.values()) {
      reject(new BundleFault(`The render process ended: ${reason}`));
    }
  }

  private async waitFor(id: number, timeoutMs: number): Promise<unknown> {
    const timer = setTimeout(() => this.end(`no answer in ${timeoutMs} ms`), timeoutMs);
    try {
      return await new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
    } finally {
      clearTimeout(timer);
      this.waiting.delete(id);
    }
  }

  private receive(report: RenderReport | null): void {
    if (report?.type === 'ready') this.waiting.get(0)?.resolve(undefined);
    if (report?.type === 'rendered') this.waiting.get(report.id)?.resolve(report.result);
    if (report?.type !== 'failed') return;
    const Failure = report.ownFault ? BundleFault : Error;
    this.waiting.get(report.id)?.reject(new Failure(report.reason));
  }
}
