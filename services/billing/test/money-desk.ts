import {
  adminPaymentRoutes as routes,
  auditRoutes,
  type AdminPayment,
  type AuditEntry,
} from '@belle-heure/contracts';
import type { TestProfessional, TestReply, TestUser } from '@belle-heure/testing';
import type { Billing } from './billing';

/** An admin at the console's payments. */
export class MoneyDesk {
  admin!: TestUser;

  constructor(private readonly billing: Billing) {
    beforeAll(async () => {
      this.admin = await billing.tokens.user({ role: 'admin' });
    });
  }

  async found(query: object): Promise<AdminPayment[]> {
    return (await this.billing.ok(routes.listAdminPayments, { as: this.admin, query })).items;
  }

  /** The latest. */
  async paymentOf({ username }: TestProfessional): Promise<AdminPayment> {
    const [payment] = await this.found({ search: username });
    if (!payment) throw new Error(`${username} has no payment.`);
    return payment;
  }

  mark({ id }: { id: string }, status: string, reason = 'Reçu par virement'): Promise<TestReply> {
    const request = { as: this.admin, params: { id }, body: { status, reason } };
    return this.billing.call(routes.markPayment, request);
  }

  /** Of the payment as it was seen. */
  refund(
    { id, refundedCents }: AdminPayment,
    amountCents: number,
    key?: string,
  ): Promise<TestReply> {
    return this.billing.call(routes.refundPayment, {
      as: this.admin,
      params: { id },
      headers: key ? { 'idempotency-key': key } : {},
      body: { amountCents, expectedRefundedCents: refundedCents, reason: 'Geste commercial' },
    });
  }

  /** The amounts that Stripe gave back, smallest first. */
  async givenBack(owner: TestProfessional): Promise<number[]> {
    const customer = await this.billing.customerId(owner);
    const { data } = await this.billing.atStripe((stripe) => stripe.refunds.list({ limit: 100 }));
    const theirs = data.filter((refund) => refund.customer === customer);
    return theirs.map(({ amount }) => amount).sort((a, b) => a - b);
  }

  /** Oldest first. */
  async history({ id: targetId }: { id: string }): Promise<AuditEntry[]> {
    const log = await this.billing.ok(auditRoutes.billing, { as: this.admin, query: { targetId } });
    return log.items.reverse();
  }
}
