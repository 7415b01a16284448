import { urlSetting } from '@belle-heure/service-kit';
import { z } from 'zod';

/** Without the secrets the service still runs, and refuses whatever needs Stripe. */
export const stripeSettings = z.object({
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  /** Of the endpoint for salons' own accounts. Without it, no deposit can be asked for. */
  STRIPE_CONNECT_WEBHOOK_SECRET: z.string().optional(),
  /** A stand-in's address, in place of Stripe's. */
  STRIPE_API_URL: urlSetting.optional(),
});
