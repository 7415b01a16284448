import { z } from 'zod';
import { standingSchema } from '../billing/subscription';
import { billingNoticeSchema } from './billing-notice';
import { entityState } from './event-fields';

export const billingEvents = {
  /** `id` is the establishment's. */
  'billing.subscription.changed': entityState(z.object({ standing: standingSchema })),

  'billing.notice.issued': billingNoticeSchema,
};
