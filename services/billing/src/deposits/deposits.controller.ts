import {
  depositPaymentRoutes as routes,
  type DepositPayment,
  type InputOf,
  type Page,
  type ReceivedDeposit,
} from '@belle-heure/contracts';
import { Caller, Endpoint, Input, type Actor, type Professional } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { failingWith } from '../stripe/stripe-api';
import { ClientDeposits } from './client-deposits';
import { OpenRefunds } from './open-refunds';

const NO_ANSWER = 'Notre prestataire de paiement ne répond pas. Veuillez réessayer.';

@Controller()
export class DepositsController {
  constructor(
    private readonly deposits: ClientDeposits,
    private readonly refunds: OpenRefunds,
  ) {}

  @Endpoint(routes.payDeposit)
  async pay(
    @Caller() actor: Actor,
    @Input() { body }: InputOf<typeof routes.payDeposit>,
  ): Promise<{ url: string }> {
    return { url: await this.deposits.pay(actor, body.voucher) };
  }

  @Endpoint(routes.checkDeposit)
  check(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.checkDeposit>,
  ): Promise<DepositPayment> {
    return failingWith(NO_ANSWER, this.deposits.settle(actor, params.id, false));
  }

  @Endpoint(routes.abandonDeposit)
  abandon(
    @Caller() actor: Actor,
    @Input() { params }: InputOf<typeof routes.abandonDeposit>,
  ): Promise<DepositPayment> {
    return failingWith(NO_ANSWER, this.deposits.settle(actor, params.id, true));
  }

  @Endpoint(routes.listOpenRefunds)
  listRefunds(
    @Caller() pro: Professional,
    @Input() { query }: InputOf<typeof routes.listOpenRefunds>,
  ): Promise<Page<ReceivedDeposit>> {
    return this.refunds.list(pro, query);
  }

  @Endpoint(routes.markRefundedByHand)
  markByHand(
    @Caller() pro: Professional,
    @Input() { params }: InputOf<typeof routes.markRefundedByHand>,
  ): Promise<ReceivedDeposit> {
    return this.refunds.markByHand(pro, params.id);
  }
}
