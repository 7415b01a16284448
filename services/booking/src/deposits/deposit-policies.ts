import type { DepositPolicy, DepositTerms, OwnDepositPolicy } from '@belle-heure/contracts';
import { SETTINGS, type Professional } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Agenda } from '../agenda/agenda.entity';
import { openAgenda } from '../agenda/open-agenda';
import type { BookingSettings } from '../config';
import { pastOf, type Booker } from './client-past';
import { NO_DEPOSITS, termsAt } from './deposit-terms';

@Injectable()
export class DepositPolicies {
  constructor(
    private readonly dataSource: DataSource,
    @Inject(SETTINGS) private readonly settings: BookingSettings,
  ) {}

  async get(providerId: string, manager = this.dataSource.manager): Promise<OwnDepositPolicy> {
    const [row] = await manager.query<{ policy: DepositPolicy | null; ready: boolean | null }[]>(
      `SELECT deposit_policy AS policy, state -> 'ready' AS ready
       FROM booking.agenda LEFT JOIN booking.payout_account_replica USING (id) WHERE id = $1`,
      [providerId],
    );
    return {
      policy: row?.policy ?? NO_DEPOSITS,
      applicable: row?.ready === true && this.settings.VOUCHER_SECRET !== undefined,
    };
  }

  async save(pro: Professional, depositPolicy: DepositPolicy): Promise<OwnDepositPolicy> {
    const { manager } = this.dataSource;
    await openAgenda(manager, pro);
    await manager.update(Agenda, { id: pro.providerId }, { depositPolicy });
    return this.get(pro.providerId);
  }

  async areInForce(providerId: string): Promise<boolean> {
    const { policy, applicable } = await this.get(providerId);
    return applicable && policy.when !== 'never';
  }

  /** One function both shows the terms and applies them. */
  async termsFor(
    booker: Booker,
    priceCents: number,
    now: Date,
    manager: EntityManager = this.dataSource.manager,
  ): Promise<DepositTerms | null> {
    const { policy, applicable } = await this.get(booker.providerId, manager);
    if (!applicable || policy.when === 'never') return null;
    if (policy.when !== 'always') {
      const { hasVisited, hasMissed } = await pastOf(manager, booker, now);
      if (policy.when === 'new_clients' ? hasVisited : !hasMissed) return null;
    }
    return termsAt(policy, priceCents);
  }
}
