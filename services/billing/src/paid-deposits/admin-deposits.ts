import {
  ADMIN_TIME_ZONE,
  DEPOSIT_STANDING_LABELS,
  type AdminDeposit,
  type AdminDepositFilters,
  type AdminPage,
  type Paging,
} from '@belle-heure/contracts';
import {
  adminPage,
  AuditLog,
  csvEuros,
  csvInstant,
  type Actor,
  type AdminList,
  type CsvColumns,
} from '@belle-heure/service-kit';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { DataSource, In } from 'typeorm';
import { PROVIDER_COLUMNS, providerIdsFound, providersOf } from '../admin/billed-providers';
import { midnight } from '../admin/midnight';
import { paidDeposits, readDeposits } from './paid-deposit-rows';

const COLUMNS: CsvColumns<AdminDeposit> = {
  'Payées le': ({ paidAt }) => csvInstant(paidAt, ADMIN_TIME_ZONE),
  ...PROVIDER_COLUMNS,
  Prestation: ({ title }) => title,
  'Rendez-vous': ({ startsAt, timeZone }) => csvInstant(startsAt, timeZone),
  'Montant (€)': ({ amountCents }) => csvEuros(amountCents),
  'Remboursé (€)': ({ refundedCents }) => csvEuros(refundedCents),
  Statut: ({ standing }) => DEPOSIT_STANDING_LABELS[standing],
  'Compte Stripe': ({ stripeAccountId }) => stripeAccountId,
  'Paiement Stripe': ({ paymentIntentId }) => paymentIntentId,
};

/** To read only: the money is the establishments'. */
@Injectable()
export class AdminDeposits {
  constructor(
    private readonly dataSource: DataSource,
    private readonly audit: AuditLog,
  ) {}

  async list(query: AdminDepositFilters & Paging): Promise<AdminPage<AdminDeposit>> {
    return adminPage(await this.found(query), query);
  }

  async export(admin: Actor, filters: AdminDepositFilters): Promise<StreamableFile> {
    return this.audit.export(admin, 'Arrhes', await this.found(filters), COLUMNS);
  }

  private async found(filters: AdminDepositFilters): Promise<AdminList<AdminDeposit>> {
    const { search, standing, from, to, direction } = filters;
    const rows = paidDeposits(this.dataSource, standing);
    if (search) {
      const providerIds = await providerIdsFound(this.dataSource, search);
      const matches = '(provider_id = ANY (:providerIds) OR payment_intent_id = :search)';
      rows.andWhere(matches, { providerIds, search });
    }
    if (from) rows.andWhere('paid_at >= :from', { from: midnight(from) });
    if (to) rows.andWhere('paid_at < :to', { to: midnight(to, 1) });
    return { rows, orderBy: 'deposit.paid_at', direction, describe: (ids) => this.describe(ids) };
  }

  private async describe(ids: string[]): Promise<AdminDeposit[]> {
    const found = await readDeposits(paidDeposits(this.dataSource).andWhere({ id: In(ids) }));
    const deposits = found.map(({ stored }) => stored);
    const providerOf = await providersOf(this.dataSource.manager, deposits);
    return found.map(({ shown, stored: { providerId, stripeAccountId, paymentIntentId } }) => ({
      ...shown,
      provider: providerOf(providerId),
      stripeAccountId,
      paymentIntentId,
    }));
  }
}
