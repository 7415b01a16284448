import { askDeposits, openDeposit } from '../support/deposits';
import type { Salon } from '../support/site-api';
import { once } from './once';
import { ITS_CLIENT, ITS_OWNER, OK, OWNERS, SIGNED_IN } from './outcomes';
import { site, TOWN } from './people';
import type { Scene } from './scene';
import type { Request, Table } from './table';

interface Awaited {
  salon: Salon;
  id: string;
  voucher?: string;
}

/** The first client's, at a salon apart: the other rows book without a deposit. */
async function awaitDeposit(scene: Scene): Promise<Awaited> {
  const salon = await site.createSalon(TOWN);
  const [serviceId] = await Promise.all([site.publishService(salon), askDeposits(site, salon)]);
  const id = await site.book(scene.client, serviceId, scene.freeSlot());
  return { salon, id, voucher: (await openDeposit(site, scene.client, id)).voucher };
}

const awaited = once(awaitDeposit);
const deposit = async (scene: Scene): Promise<Request> => ({ at: (await awaited(scene)).id });

const NO = 'voucher_refused';

export const DEPOSITS: Table = {
  'GET /api/booking/pro/deposit-policy': OWNERS,
  'PUT /api/booking/pro/deposit-policy': [
    OWNERS,
    () => ({ body: { when: 'never', percentage: 20, fixedCents: null, refundHours: 48 } }),
  ],
  'GET /api/booking/establishments/{id}/deposit': [
    SIGNED_IN,
    ({ salon }) => ({ at: salon.id, query: { priceCents: '2800' } }),
  ],
  'POST /api/billing/deposits': [
    [401, OK, NO, NO, NO, NO, NO],
    async (scene) => ({ body: { voucher: (await awaited(scene)).voucher } }),
  ],
  'POST /api/billing/deposits/{id}/check': [ITS_CLIENT, deposit],
  'POST /api/billing/deposits/{id}/abandon': [ITS_CLIENT, deposit],
  'GET /api/billing/pro/deposit-refunds': OWNERS,
  'POST /api/billing/pro/deposit-refunds/{id}/by-hand': [
    ITS_OWNER,
    async (scene) => {
      const { id, salon } = await awaited(scene);
      return { at: id, double: salon, tolerated: 'refund_not_failed' };
    },
  ],
};
