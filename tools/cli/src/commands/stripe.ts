import { setUpStripe } from '@belle-heure/stack';
import { Command } from 'commander';
import { report } from '../report';
import { DATABASE_HELP, readStorage } from '../settings';

const HELP = `
Settings (environment):
  STRIPE_SECRET_KEY  the secret key of the Stripe account (required)
  STRIPE_CONNECT_WEBHOOK_SECRET
                     if it is not set, the command says that deposits are not offered
${DATABASE_HELP}`;

export function stripeCommand(signal: AbortSignal): Command {
  const setup = new Command('setup')
    .description('create the prices and the VAT rate that Stripe lacks, and check the others')
    .addHelpText('after', HELP)
    .action(async () => {
      if (!process.env.STRIPE_SECRET_KEY?.trim()) {
        throw new Error('Set STRIPE_SECRET_KEY first. The local stand-in needs no setting up.');
      }
      await setUpStripe({ ...readStorage(process.env), build: true, report, signal });
      console.log('Stripe has every price, and the VAT rate, as the site shows them.');
    });
  return new Command('stripe').description('manage the Stripe account').addCommand(setup);
}
