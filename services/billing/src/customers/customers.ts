import { Clock } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import type Stripe from 'stripe';
import { DataSource } from 'typeorm';
import {
  AccountReplica,
  EstablishmentReplica,
  ProviderReplica,
} from '../replicas/replica.entities';
import { ErasedAccount } from '../rights/erased-account.entity';
import { StripeApi, tolerateRefusal } from '../stripe/stripe-api';
import { Customer } from './customer.entity';

type Details = Pick<Stripe.CustomerCreateParams, 'name' | 'email' | 'address'>;

/** Stripe's invoices keep the details that they were issued with. */
const CLOSED: Details = { name: 'Établissement fermé', email: '', address: '' };

const FIRST_RECONCILIATION_MS = 120_000;

function digestOf(details: Details): string {
  return createHash('sha256').update(JSON.stringify(details)).digest('base64url');
}

/** Whether the replicas had yet to hear of the establishment when Stripe was told of it. */
export function isNameless({ detailsDigest }: Customer): boolean {
  return detailsDigest === digestOf({});
}

@Injectable()
export class Customers {
  constructor(
    private readonly dataSource: DataSource,
    private readonly stripe: StripeApi,
    private readonly clock: Clock,
  ) {}

  find(providerId: string): Promise<Customer | null> {
    return this.dataSource.manager.findOneBy(Customer, { providerId });
  }

  /** A race or a crash can leave Stripe a spare customer, which no payment page ever names. */
  async ensure(providerId: string): Promise<Customer> {
    const known = await this.find(providerId);
    if (known) return known;
    const details = await this.detailsOf(providerId);
    const { id: stripeId } = await this.stripe.call((stripe) =>
      stripe.customers.create({ ...details, preferred_locales: ['fr'], metadata: { providerId } }),
    );
    const reconcileAt = new Date(this.clock.now().getTime() + FIRST_RECONCILIATION_MS);
    await this.dataSource
      .createQueryBuilder()
      .insert()
      .into(Customer)
      .values({ providerId, stripeId, detailsDigest: digestOf(details), reconcileAt })
      .orIgnore()
      .execute();
    return this.dataSource.manager.findOneByOrFail(Customer, { providerId });
  }

  /** Keeps invoices addressed rightly after a move, or a sign-up that the replicas had yet to see. */
  async updateDetails({ providerId, stripeId, detailsDigest }: Customer): Promise<void> {
    const details = await this.detailsOf(providerId);
    if (!details.name || digestOf(details) === detailsDigest) return;
    await this.stripe.call((stripe) =>
      stripe.customers.update(stripeId, details).catch(tolerateRefusal),
    );
    await this.dataSource.manager.update(Customer, providerId, {
      detailsDigest: digestOf(details),
    });
  }

  private async detailsOf(id: string): Promise<Details> {
    const { manager } = this.dataSource;
    if (await manager.existsBy(ErasedAccount, { providerId: id })) return CLOSED;
    const provider = (await manager.findOneBy(ProviderReplica, { id }))?.state;
    if (!provider) return {};
    const establishment = (await manager.findOneBy(EstablishmentReplica, { id }))?.state;
    const owner = await manager.findOneBy(AccountReplica, { id: provider.owner.accountId });
    // Catalogue keeps to itself the street of someone who works from home.
    const { street, postcode, city } = establishment?.address.street
      ? establishment.address
      : provider.address;
    return {
      name: establishment?.name ?? provider.name,
      email: owner?.state?.email ?? provider.email,
      address: { line1: street ?? '', postal_code: postcode, city, country: 'FR' },
    };
  }
}
