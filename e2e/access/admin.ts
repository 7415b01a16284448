import { ADMIN } from './outcomes';
import { claimsOf, eventually, site } from './people';
import type { Scene } from './scene';
import type { Request, Table } from './table';

const REASON = { reason: 'Vérification des droits d’accès.' };

const client = (scene: Scene): Request => ({ at: claimsOf(scene.client).sub });
const newClient = async (): Promise<Request> => ({
  at: claimsOf(await site.createClient()).sub,
  body: REASON,
});

async function withSiret(scene: Scene): Promise<Request> {
  await scene.asOwner('PATCH /api/catalogue/pro/establishment', { siret: '12345678200010' });
  const verify = `POST /api/identity/admin/professionals/${scene.salon.id}/verify`;
  await eventually(() => scene.asAdmin(verify, {}));
  return { at: scene.salon.id, body: {} };
}

async function draft(scene: Scene): Promise<Request> {
  const fields = { title: 'Soin', description: 'Un soin.', priceCents: 1500, status: 'draft' };
  return { at: (await scene.asOwner('POST /api/catalogue/pro/services', fields)).id, body: REASON };
}

const payment =
  (fields: object) =>
  async (scene: Scene): Promise<Request> => ({
    at: await scene.foundByAdmin('/api/billing/admin/payments', scene.salon.name),
    body: { ...REASON, ...fields },
  });

/** The console's people, business and logs. */
export const CONSOLE: Table = {
  'GET /api/identity/admin/clients': ADMIN,
  'GET /api/identity/admin/clients/export': ADMIN,
  'GET /api/identity/admin/staff': ADMIN,
  'GET /api/identity/admin/staff/export': ADMIN,
  'GET /api/identity/admin/admins': ADMIN,
  'GET /api/identity/admin/professionals': ADMIN,
  'GET /api/identity/admin/professionals/export': ADMIN,
  'POST /api/identity/admin/professionals/{id}/verify': [ADMIN, withSiret],
  'POST /api/identity/admin/professionals/{id}/unverify': [ADMIN, withSiret],
  'POST /api/identity/admin/accounts/{id}/suspend': [ADMIN, newClient],
  'POST /api/identity/admin/accounts/{id}/restore': [ADMIN, newClient],
  'POST /api/identity/admin/accounts/{id}/deletion': [ADMIN, newClient],
  'GET /api/identity/admin/accounts/{id}/deletion-impact': [ADMIN, client],
  'GET /api/catalogue/admin/accounts/{id}/deletion-impact': [ADMIN, client],
  'GET /api/booking/admin/accounts/{id}/deletion-impact': [ADMIN, client],
  'GET /api/billing/admin/accounts/{id}/deletion-impact': [ADMIN, client],
  'GET /api/messaging/admin/accounts/{id}/deletion-impact': [ADMIN, client],

  'GET /api/catalogue/admin/services': ADMIN,
  'GET /api/catalogue/admin/services/export': ADMIN,
  'POST /api/catalogue/admin/services/{id}/publication': [ADMIN, draft],
  'POST /api/catalogue/admin/services/{id}/deletion': [ADMIN, draft],
  'GET /api/booking/admin/appointments': ADMIN,
  'GET /api/booking/admin/appointments/export': [
    ADMIN,
    ({ salon }) => ({ query: { search: salon.name } }),
  ],
  'POST /api/booking/admin/appointments/{id}/deletion': [
    ADMIN,
    async (scene) => ({ at: (await scene.deskBooking()).id, body: REASON }),
  ],

  'GET /api/billing/admin/payments': ADMIN,
  'GET /api/billing/admin/payments/export': ADMIN,
  'POST /api/billing/admin/payments/{id}/refunds': [
    ADMIN,
    payment({ amountCents: 100, expectedRefundedCents: 0 }),
  ],
  'PUT /api/billing/admin/payments/{id}/mark': [ADMIN, payment({ status: 'completed' })],
  'GET /api/billing/admin/invoices': ADMIN,
  'GET /api/billing/admin/invoices/export': ADMIN,
  'GET /api/billing/admin/deposits': ADMIN,
  'GET /api/billing/admin/deposits/export': ADMIN,
  'GET /api/billing/admin/invoices/{id}/file': [
    ADMIN,
    async (scene) => ({ at: await scene.invoice() }),
  ],

  'GET /api/identity/admin/statistics': ADMIN,
  'GET /api/catalogue/admin/statistics': ADMIN,
  'GET /api/booking/admin/statistics': ADMIN,
  'GET /api/booking/admin/statistics/statuses': ADMIN,
  'GET /api/booking/admin/statistics/revenue': ADMIN,
  'GET /api/billing/admin/statistics': ADMIN,
  'GET /api/billing/admin/statistics/revenue': ADMIN,

  'GET /api/identity/admin/audit': ADMIN,
  'GET /api/catalogue/admin/audit': ADMIN,
  'GET /api/booking/admin/audit': ADMIN,
  'GET /api/billing/admin/audit': ADMIN,
  'GET /api/messaging/admin/audit': ADMIN,
  'GET /api/releases/admin/audit': ADMIN,

  'GET /api/identity/admin/environment': ADMIN,
  'GET /api/catalogue/admin/environment': ADMIN,
  'GET /api/booking/admin/environment': ADMIN,
  'GET /api/billing/admin/environment': ADMIN,
  'GET /api/messaging/admin/environment': ADMIN,
  'GET /api/releases/admin/environment': ADMIN,
};
