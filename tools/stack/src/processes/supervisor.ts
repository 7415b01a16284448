import { setTimeout as sleep } from 'node:timers/promises';
import type { Report } from '../options';

const MAX_FAILURES = 5;
const FAILURE_WINDOW_MS = 60_000;
const RESTART_DELAY_MS = 250;

export interface Running {
  /** Resolves when the process ends, with the reason. */
  ended: Promise<string>;
  stop(): Promise<void>;
  kill(): Promise<void>;
}

export interface Witness {
  report: Report;
  /** Called when a process keeps failing, and is left stopped. */
  giveUp(error: Error): void;
}

/** Keeps one process running, except between a `stop` or `kill` and the next `start`. */
export class Supervisor {
  private running: Running | undefined;
  private wanted = false;
  private failures: number[] = [];
  /** Starts and stops take turns, so that a stop never misses a process that is starting. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly name: string,
    private readonly launch: () => Promise<Running>,
    private readonly witness: Witness,
  ) {}

  start(): Promise<void> {
    this.wanted = true;
    this.failures = [];
    return this.ensureRunning();
  }

  /** Lets it finish the work in hand. */
  stop(): Promise<void> {
    return this.end('stop');
  }

  /** As a crash would. */
  kill(): Promise<void> {
    return this.end('kill');
  }

  private inTurn(step: () => Promise<void>): Promise<void> {
    const done = this.turn.then(step);
    this.turn = done.catch(() => undefined);
    return done;
  }

  private end(how: 'stop' | 'kill'): Promise<void> {
    this.wanted = false;
    return this.inTurn(async () => {
      const { running } = this;
      this.running = undefined;
      await running?.[how]();
    });
  }

  private ensureRunning(): Promise<void> {
    return this.inTurn(async () => {
      if (this.running || !this.wanted) return;
      const running = await this.launch();
      this.running = running;
      void running.ended.then(async (reason) => {
        if (this.running !== running) return;
        this.running = undefined;
        await this.recover(`${this.name} stopped unexpectedly (${reason})`);
      });
    });
  }

  private async recover(failure: string): Promise<void> {
    const now = performance.now();
    this.failures = [...this.failures.filter((at) => now - at < FAILURE_WINDOW_MS), now];
    // The wait also lets a stop that was signalled to every process at once reach this one.
    await sleep(RESTART_DELAY_MS * this.failures.length);
    if (!this.wanted) return;
    if (this.failures.length >= MAX_FAILURES) {
      return this.witness.giveUp(new Error(`${failure}, after ${MAX_FAILURES - 1} restarts.`));
    }
    this.witness.report(`${failure}: restarting it`);
    await this.ensureRunning().catch(({ message }: Error) => this.recover(message));
  }
}
