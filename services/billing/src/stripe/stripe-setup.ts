import { SETTINGS, StartupError } from '@belle-heure/service-kit';
import type { INestApplicationContext } from '@nestjs/common';
import { lackingForDeposits } from '../connect/deposit-settings';
import { OFFER_NAMES, OFFERS } from './price-list';
import { Prices } from './prices';
import { PaymentUnavailable } from './stripe-api';

/** Creates the prices and the VAT rate that Stripe lacks, and checks those that it has. */
export async function setUpStripe(app: INestApplicationContext): Promise<void> {
  const prices = app.get(Prices);
  try {
    for (const name of OFFER_NAMES) {
      const { lookupKey, priceCents } = OFFERS[name];
      const { id } = await prices.price(name);
      process.stdout.write(`${lookupKey}: ${(priceCents / 100).toFixed(2)} EUR (${id})\n`);
    }
    const { percentage, id } = await prices.vatRate();
    process.stdout.write(`VAT: ${percentage}%, included (${id})\n`);
    const lacking = lackingForDeposits(app.get(SETTINGS)).join(' and ');
    const deposits = lacking ? `not offered, for want of ${lacking}` : 'offered';
    process.stdout.write(`Deposits: ${deposits}\n`);
  } catch (error) {
    throw error instanceof PaymentUnavailable ? new StartupError(error.reason) : error;
  }
}
