import { VAT_PERCENT, type OfferName } from '@belle-heure/contracts';
import { LOGGER, type Logger } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type Stripe from 'stripe';
import { chargesAsShown, OFFERS } from './price-list';
import { PaymentUnavailable, StripeApi } from './stripe-api';

/** Stripe's prices and VAT rate, created when missing. Asked afresh, as an operator can edit them. */
@Injectable()
export class Prices {
  constructor(
    private readonly stripe: StripeApi,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async lineFor(name: OfferName): Promise<Stripe.Checkout.SessionCreateParams.LineItem> {
    const [price, vat] = await Promise.all([this.price(name), this.vatRate()]);
    return { price: price.id, quantity: 1, tax_rates: [vat.id] };
  }

  async price(name: OfferName): Promise<Stripe.Price> {
    const { lookupKey } = OFFERS[name];
    const { data } = await this.stripe.call((stripe) =>
      stripe.prices.list({ lookup_keys: [lookupKey], active: true }),
    );
    const price = data[0] ?? (await this.create(name));
    if (chargesAsShown(price, OFFERS[name])) return price;
    const reason = `The price ${lookupKey} is not what the site shows: archive it in Stripe.`;
    this.logger.error(reason);
    throw new PaymentUnavailable(reason);
  }

  async vatRate(): Promise<Stripe.TaxRate> {
    const rates = await this.stripe.all((stripe) =>
      stripe.taxRates.list({ active: true, inclusive: true, limit: 100 }),
    );
    const found = rates.find((rate) => rate.percentage === VAT_PERCENT && rate.country === 'FR');
    const vat = { display_name: 'TVA', percentage: VAT_PERCENT, inclusive: true, country: 'FR' };
    return found ?? this.stripe.call((stripe) => stripe.taxRates.create(vat));
  }

  /** Two first sales at once make two equal prices, of which the later keeps the lookup key. */
  private create(name: OfferName): Promise<Stripe.Price> {
    const { lookupKey, label, priceCents, interval } = OFFERS[name];
    return this.stripe.call((stripe) =>
      stripe.prices.create({
        lookup_key: lookupKey,
        transfer_lookup_key: true,
        product_data: { name: label },
        currency: 'eur',
        unit_amount: priceCents,
        tax_behavior: 'inclusive',
        ...(interval && { recurring: { interval } }),
      }),
    );
  }
}
