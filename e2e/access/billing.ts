import { STAND_IN_CREDENTIAL } from '@belle-heure/service-kit/process';
import { createHmac, randomUUID } from 'node:crypto';
import { ANYONE, ITS_CLIENT, ITS_OWNER, OWNERS, SIGNED_IN } from './outcomes';
import { site, TOWN } from './people';
import type { Scene } from './scene';
import type { Request, Table } from './table';

const WEBHOOK_SECRET = `whsec_${STAND_IN_CREDENTIAL}`;

const invoice = async (scene: Scene): Promise<Request> => ({ at: await scene.invoice() });

/** Of a kind that billing acknowledges and ignores. */
function signedEvent(): Request {
  const file = JSON.stringify({ id: `evt_${randomUUID()}`, type: 'ping', data: { object: {} } });
  const time = Math.floor(Date.now() / 1000);
  const signature = createHmac('sha256', WEBHOOK_SECRET).update(`${time}.${file}`).digest('hex');
  return { file, headers: { 'stripe-signature': `t=${time},v1=${signature}` } };
}

export const BILLING: Table = {
  'POST /api/billing/webhooks/stripe': [ANYONE, signedEvent],
  'GET /api/billing/me/export': SIGNED_IN,

  'GET /api/billing/pro/subscription': OWNERS,
  'POST /api/billing/pro/subscription/checkout': [
    OWNERS,
    async () => ({ body: { plan: 'monthly' }, double: await site.signUpSalon(TOWN) }),
  ],
  'POST /api/billing/pro/subscription/card': OWNERS,
  'POST /api/billing/pro/subscription/cancellation': OWNERS,
  'DELETE /api/billing/pro/subscription/cancellation': OWNERS,
  'POST /api/billing/pro/checkouts/confirm': OWNERS,
  'GET /api/billing/pro/platform-invoices': OWNERS,

  'GET /api/billing/pro/payout-account': OWNERS,
  'POST /api/billing/pro/payout-account/onboarding': OWNERS,
  'POST /api/billing/pro/payout-account/check': OWNERS,
  'GET /api/billing/pro/deposits': OWNERS,
  'GET /api/billing/deposits': SIGNED_IN,

  'GET /api/billing/pro/placement-offers': OWNERS,
  'GET /api/billing/pro/placements': OWNERS,
  'POST /api/billing/pro/placements/checkout': [OWNERS, () => ({ body: { scope: 'city' } })],
  'DELETE /api/billing/pro/placements/checkout': OWNERS,

  'GET /api/billing/pro/referrals/summary': OWNERS,
  'GET /api/billing/pro/referrals': OWNERS,
  'GET /api/billing/referral-codes/{code}': [
    ANYONE,
    async (scene) => ({
      at: (await scene.asOwner<{ code: string }>('GET /api/billing/pro/referrals/summary')).code,
    }),
  ],

  'GET /api/billing/invoices/{id}/file': [ITS_CLIENT, invoice],
  'GET /api/billing/invoices': SIGNED_IN,
  'GET /api/billing/pro/invoices': OWNERS,
  'POST /api/billing/pro/invoices': [ITS_OWNER, (scene) => scene.invoiceUpload()],
  'GET /api/billing/pro/invoices/{id}/file': [ITS_OWNER, invoice],
  'PATCH /api/billing/pro/invoices/{id}': [
    ITS_OWNER,
    async (scene) => ({ ...(await invoice(scene)), body: { status: 'pending' } }),
  ],
  'DELETE /api/billing/pro/invoices/{id}': [ITS_OWNER, invoice],
};
