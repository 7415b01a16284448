import { withConnection } from '@belle-heure/local-database';
import type { Stack } from '@belle-heure/stack';
import { settingsFor } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import Stripe from 'stripe';
import type { Promises } from './promises';
import { PRICE_CENTS } from './town';

const BONUS_POINTS = 10;

/** Holds the database, and Stripe, against what people were told. */
export class Audit {
  constructor(
    private readonly stack: Stack,
    private readonly promises: Promises,
  ) {}

  async nothingIsLeftOver(): Promise<void> {
    expect(await this.column(`SELECT name FROM pgboss.job WHERE state < 'completed'`)).toEqual([]);
    const unsent = `SELECT kind || ' ' || status FROM messaging.notification
      WHERE status <> 'sent' AND reason IS DISTINCT FROM 'overtaken' AND channel = 'email'`;
    expect(await this.column(unsent)).toEqual([]);
  }

  async writesExistOnce(): Promise<void> {
    const { bookings, messages, accounts, reviewedBookings } = this.promises;
    const stored = await this.rows('SELECT id, notes, starts_at, status FROM booking.booking');
    expect(
      new Map(
        stored.map(({ id, notes, starts_at: start, status }) => [
          id,
          { notes, startsAt: start.toISOString(), status },
        ]),
      ),
    ).toEqual(bookings);
    await this.expectExactly('SELECT content FROM messaging.message', messages);
    await this.expectExactly('SELECT booking_id FROM catalogue.review', reviewedBookings);
    await this.expectExactly(
      `SELECT email || first_name FROM identity.account WHERE role = 'user' AND first_name IS NOT NULL`,
      [...accounts].map((account) => account.join('')),
    );
    const untold = `SELECT id FROM booking.booking WHERE status <> 'cancelled'
      AND id::text NOT IN (SELECT cause FROM messaging.notification WHERE status = 'sent')`;
    expect(await this.column(untold), 'bookings that nobody was mailed about').toEqual([]);
  }

  async noAgendaOverlaps(): Promise<void> {
    const overlaps = `SELECT a.id FROM booking.booking a JOIN booking.booking b USING (staff_id)
      WHERE a.id < b.id AND 'cancelled' NOT IN (a.status, b.status)
        AND (a.starts_at, a.ends_at) OVERLAPS (b.starts_at, b.ends_at)`;
    expect(await this.column(overlaps)).toEqual([]);
    const times = (table: string) => `SELECT concat(staff_id, starts_at, ends_at) FROM ${table}`;
    await this.expectExactly(
      times('booking.busy_range'),
      await this.column(times(`booking.booking WHERE status <> 'cancelled'`)),
    );
  }

  async loyaltyAddsUp(): Promise<void> {
    const { bookings, bonuses } = this.promises;
    const completed = [...bookings].filter(([, { status }]) => status === 'completed');
    const entries = (type: string) => `FROM booking.loyalty_transaction WHERE type = '${type}'`;
    await this.expectExactly(`SELECT idempotency_key ${entries('bonus')}`, bonuses);
    await this.expectExactly(
      `SELECT booking_id ${entries('earn')}`,
      completed.map(([id]) => id),
    );
    await this.expectExactly(
      `SELECT concat_ws(' ', id, points, visits, spent_cents) FROM booking.loyalty_card`,
      await this.column(`SELECT concat_ws(' ', card_id, sum(points), sum(visits), sum(spent_cents))
        FROM booking.loyalty_transaction GROUP BY card_id`),
    );
    const totals = `SELECT (SELECT sum(points)::int ${entries('bonus')}) AS bonus,
      sum(spent_cents)::int AS spent FROM booking.loyalty_card`;
    expect(await this.rows(totals)).toEqual([
      { bonus: bonuses.length * BONUS_POINTS, spent: completed.length * PRICE_CENTS },
    ]);
  }

  async depositsAddUp(): Promise<void> {
    const { bookings, paidDeposits } = this.promises;
    const deposits = await this.rows(`SELECT d.*, b.deposit ->> 'outcome' AS decided
      FROM billing.deposit d JOIN booking.booking b USING (id) WHERE d.status = 'paid'`);
    expect(new Set(deposits.map(({ id }) => id))).toEqual(paidDeposits);
    for (const { id, amount_cents: paid, refunded_cents: refunded, decided } of deposits) {
      const cancelled = bookings.get(id)?.status === 'cancelled';
      expect([id, refunded, decided === 'held']).toEqual([id, cancelled ? paid : 0, !cancelled]);
    }
    const charges = await this.stripe()
      .charges.list({ limit: 100 }, { stripeAccount: deposits[0]!.stripe_account_id })
      .autoPagingToArray({ limit: 10_000 });
    await this.expectExactly(
      `SELECT concat_ws(' ', payment_intent_id, amount_cents, refunded_cents)
       FROM billing.deposit WHERE status = 'paid'`,
      charges.map((one) => [one.payment_intent, one.amount, one.amount_refunded].join(' ')),
    );
  }

  /** `earlier` are the salons that subscribed before the faults. */
  async subscriptionsAddUp(earlier: string[]): Promise<void> {
    const salons = [...earlier, ...this.promises.subscribedSalons];
    const payments = `FROM billing.payment WHERE status = 'paid'`;
    await this.expectExactly(`SELECT provider_id ${payments}`, salons);
    await this.expectExactly('SELECT id FROM catalogue.establishment WHERE listed', salons);
    const invoices = await this.stripe()
      .invoices.list({ limit: 100 })
      .autoPagingToArray({ limit: 10_000 });
    await this.expectExactly(
      `SELECT id || ' ' || amount_cents ${payments}`,
      invoices.map(({ id, amount_paid: paid }) => `${id} ${paid}`),
    );
  }

  private stripe(): Stripe {
    const port = Number(new URL(this.stack.standIns!.url).port);
    const key = settingsFor({ http: port, smtp: 0 }).STRIPE_SECRET_KEY;
    return new Stripe(key, { host: '127.0.0.1', port, protocol: 'http', telemetry: false });
  }

  private async expectExactly(sql: string, expected: string[]): Promise<void> {
    expect((await this.column(sql)).sort(), sql).toEqual([...expected].sort());
  }

  private async column(sql: string): Promise<string[]> {
    return (await this.rows(sql)).map((row) => Object.values<string>(row)[0]!);
  }

  private async rows(sql: string) {
    return (await withConnection(this.stack.databaseUrl, (client) => client.query(sql))).rows;
  }
}
