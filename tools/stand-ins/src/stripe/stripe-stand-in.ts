import { Clock } from '@belle-heure/service-kit/process';
import type { FastifyInstance } from 'fastify';
import { DateTime, type DurationLikeObject } from 'luxon';
import { addApiRoutes } from './api/api-routes';
import { cardsOf, setFailing } from './billing/cards';
import { holdRefunds, settleRefunds, type RefundOutcome } from './billing/refunding';
import { changeAccount, type AccountChange } from './connect/account-changes';
import { addControlRoutes } from './control-routes';
import type { StripeFaults } from './faults';
import { addPageRoutes } from './pages/page-routes';
import { Simulation } from './simulation';

export interface StripeOptions {
  /** The real time by default. */
  clock?: Clock;
  /** Where its state is kept; without one, in memory only. */
  folder?: string;
  webhookUrl?: string;
}

/** The clock that it follows can jump at any moment, so it is looked at rather than waited for. */
const TICK_MS = 1000;

/** Answers as Stripe does, for the calls that the site makes, and moves no money. */
export class StripeStandIn {
  private readonly simulation: Simulation;
  private ticker?: NodeJS.Timeout;

  constructor({ clock = new Clock(), folder, webhookUrl }: StripeOptions = {}) {
    this.simulation = new Simulation(clock, folder);
    this.sendWebhooksTo(webhookUrl);
  }

  addRoutes(server: FastifyInstance): void {
    addControlRoutes(server, this);
    for (const addRoutes of [addApiRoutes, addPageRoutes]) {
      void server.register((scope, _options, done) => {
        scope.removeAllContentTypeParsers();
        scope.addContentTypeParser(
          'application/x-www-form-urlencoded',
          { parseAs: 'string' },
          (_request, body, parsed) => parsed(null, body),
        );
        addRoutes(scope, this.simulation);
        done();
      });
    }
  }

  start(origin: string): void {
    this.simulation.origin = origin;
    this.simulation.courier.start();
    this.ticker ??= setInterval(() => this.simulation.catchUp(), TICK_MS).unref();
  }

  stop(): Promise<void> {
    clearInterval(this.ticker);
    this.ticker = undefined;
    return this.simulation.courier.stop();
  }

  sendWebhooksTo(url: string | undefined): void {
    this.simulation.courier.url = url;
  }

  now(): Date {
    return this.simulation.now();
  }

  /** It runs on from `at`. What falls due on the way happens, each at its own date. */
  setClock(at: Date | string): void {
    this.simulation.aheadMs += new Date(at).getTime() - this.now().getTime();
    this.simulation.catchUp();
  }

  /** Gives the new time. */
  advanceClock(duration: DurationLikeObject): Date {
    this.setClock(DateTime.fromJSDate(this.now(), { zone: 'utc' }).plus(duration).toJSDate());
    return this.now();
  }

  /** Resolves once every event that is not held has been accepted, and rejects if one is not. */
  delivered(): Promise<void> {
    this.simulation.catchUp();
    return this.simulation.courier.flush();
  }

  /** Replaces the faults in force: with none, it behaves again. */
  misbehave(faults: StripeFaults = {}): void {
    // What was already due happens under the faults of its time.
    this.simulation.catchUp();
    this.simulation.faults = faults;
  }

  /** The cards that a customer has now are refused from now on, or accepted again. */
  failCards(customerId: string, failing = true): void {
    this.simulation.run((account) => {
      const { id } = account.store.get('customer', customerId);
      for (const card of cardsOf(account, id)) setFailing(account, card, failing);
    });
  }

  /** Stripe enables, reviews or restricts a connected account, or its holder disconnects it. */
  changeAccount(accountId: string, change: AccountChange): void {
    this.simulation.run((platform) => changeAccount(platform, accountId, change));
  }

  /** A connected account's next refunds stay pending, until `settleRefunds`. */
  holdRefunds(accountId: string): void {
    this.simulation.run(holdRefunds, accountId);
  }

  /** Ends its pending refunds, or else the one named, which can fail even after it succeeded. */
  settleRefunds(accountId: string, outcome: RefundOutcome, refundId?: string): void {
    this.simulation.run((account) => settleRefunds(account, outcome, refundId), accountId);
  }

  /** The latest connected account made for an establishment, for a test that knows no id. */
  accountIdOf(providerId: string): string {
    const accounts = this.simulation.store.all('account');
    const found = accounts.reverse().find(({ metadata }) => metadata?.providerId === providerId);
    if (!found) throw new Error(`The establishment ${providerId} has no connected account.`);
    return found.id;
  }

  /** The customers with this email address, for a test that knows no id. */
  customerIds(email: string): string[] {
    return this.simulation.store
      .all('customer')
      .filter((customer) => customer.email === email)
      .map(({ id }) => id);
  }
}
