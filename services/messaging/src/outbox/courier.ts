import type { Logger, Sweep } from '@belle-heure/service-kit';
import type { Channel, Notification } from './notification.entity';
import { CLAIM_SECONDS, type Outbox } from './outbox';
import { ChannelDown, Dropped, Postponed, Refused } from './setbacks';

const AT_ONCE = 5;
/** A round ends now and then, so that the process can stop. */
const ROUND_MS = 2000;
const LONGEST_CHANNEL_PAUSE_SECONDS = 10;
const LONGEST_BACK_OFF_SECONDS = 300;

function backOff(failures: number, longest: number): number {
  return Math.min(2 ** (failures - 1), longest);
}

/** Empties one channel of the outbox. Each has its own, so that none waits for another. */
export abstract class Courier implements Sweep {
  readonly everyMs = 250;
  private failedRounds = 0;
  private pausedUntil = 0;

  constructor(
    private readonly channel: Channel,
    private readonly outbox: Outbox,
    private readonly logger: Logger,
  ) {}

  /** Resolves once the notification has left, or throws a setback. */
  protected abstract send(notification: Notification): Promise<void>;

  async run(): Promise<void> {
    const end = performance.now() + ROUND_MS;
    while (performance.now() >= this.pausedUntil && performance.now() < end) {
      const claimed = await this.outbox.claim(this.channel, AT_ONCE);
      if (claimed.length === 0) return;
      const up = await Promise.all(claimed.map((notification) => this.attempt(notification)));
      this.failedRounds = up.every(Boolean) ? 0 : this.failedRounds + 1;
      if (this.failedRounds > 0) {
        const seconds = backOff(this.failedRounds, LONGEST_CHANNEL_PAUSE_SECONDS);
        this.pausedUntil = performance.now() + seconds * 1000;
      }
    }
  }

  /** Resolves to false when the channel is down. */
  private async attempt(notification: Notification): Promise<boolean> {
    try {
      await this.sendWhileClaimed(notification);
    } catch (setback) {
      await this.record(notification, setback);
      return !(setback instanceof ChannelDown);
    }
    await this.outbox.settle(notification, 'sent');
    return true;
  }

  private async sendWhileClaimed(notification: Notification): Promise<void> {
    if (await this.outbox.isOvertaken(notification)) throw new Dropped('overtaken');
    const renew = (): void => {
      this.outbox.renewClaim(notification).catch((err: unknown) => {
        this.logger.warn({ err, notificationId: notification.id }, 'could not renew a claim');
      });
    };
    const renewal = setInterval(renew, (CLAIM_SECONDS * 1000) / 4);
    await this.send(notification).finally(() => clearInterval(renewal));
  }

  private record(notification: Notification, setback: unknown): Promise<void> {
    const { outbox } = this;
    const about = { notificationId: notification.id, kind: notification.kind };
    const seconds = backOff(notification.attempts, LONGEST_BACK_OFF_SECONDS);
    if (setback instanceof Dropped) return outbox.settle(notification, 'dropped', setback.message);
    if (setback instanceof Postponed) {
      const { message, until } = setback;
      return outbox.postpone(notification, message, until ? 0 : seconds, until);
    }
    if (setback instanceof Refused) {
      this.logger.warn({ ...about, reason: setback.message }, 'notification refused');
      return outbox.settle(notification, 'refused', setback.message);
    }
    if (setback instanceof ChannelDown) {
      this.logger.warn({ ...about, reason: setback.message }, `${this.channel} is down`);
      // The channel's pause is its back-off, so that everything leaves as soon as it is back.
      return outbox.postpone(notification, setback.message, 0);
    }
    this.logger.error({ ...about, err: setback }, 'notification failed');
    return outbox.postpone(notification, 'unexpected error', seconds);
  }
}
