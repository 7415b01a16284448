import { ADMIN, ANYONE, refused, type Outcomes } from './outcomes';
import type { Request, Table } from './table';

/** Only a remote's token opens these, as releases.spec.ts shows. */
const NO_ACCOUNT: Outcomes = [401, 403, 403, 403, 403, 403, 403];

const remote = (): Request => ({ at: 'mf-access', body: {} });
const HOLDER = { remote: 'mf-access', label: 'Vérification des droits' };

export const RELEASES: Table = {
  'GET /api/releases/remotes/{remote}': [NO_ACCOUNT, () => ({ at: 'mf-access' })],
  'POST /api/releases/remotes/{remote}/releases': [
    NO_ACCOUNT,
    () => ({ at: 'mf-access', file: 'PK' }),
  ],
  'POST /api/releases/remotes/{remote}/promotion': [NO_ACCOUNT, remote],
  'POST /api/releases/remotes/{remote}/rollback': [NO_ACCOUNT, remote],
  'POST /api/releases/reports': [
    ANYONE,
    () => ({
      body: { remote: 'mf-access', version: 'v1', visitor: 'abcdefgh', outcome: 'loaded' },
    }),
  ],
  'GET /api/releases/admin/remotes': ADMIN,
  'POST /api/releases/admin/remotes/{remote}/rollback': [
    refused(ADMIN, 'nothing_to_roll_back'),
    remote,
  ],
  'GET /api/releases/admin/tokens': ADMIN,
  'POST /api/releases/admin/tokens': [ADMIN, () => ({ body: HOLDER })],
  'DELETE /api/releases/admin/tokens/{id}': [
    ADMIN,
    async (scene) => ({ at: (await scene.asAdmin('POST /api/releases/admin/tokens', HOLDER)).id }),
  ],
};
