import type { AuthSession } from '@belle-heure/contracts';
import { once } from '../access/once';
import { ANYONE, refused, SIGNED_IN } from '../access/outcomes';
import { site } from '../access/people';
import type { Prepare, Table } from '../access/table';
import { PASSWORD } from '../support/people';

const publisherToken = once(async (scene) => {
  const holder = { remote: 'mf-essai', label: 'Essai' };
  return (await scene.asAdmin<{ token: string }>('POST /api/releases/admin/tokens', holder)).token;
});

const publishing =
  (request: object): Prepare =>
  async (scene) => ({
    at: 'mf-essai',
    headers: { authorization: `Bearer ${await publisherToken(scene)}` },
    ...request,
  });

/** Valid requests that reach further into a handler than those of the access tables. */
export const DEEPER: Table = {
  'PUT /auth/v1/user': [
    SIGNED_IN,
    async () => ({ body: { current_password: PASSWORD }, double: await site.createClient() }),
  ],
  'POST /auth/v1/token': [
    ANYONE,
    async ({ client: { email, password } }) => {
      const signIn = 'POST /auth/v1/token?grant_type=password';
      const { refresh_token } = await site.call<AuthSession>(signIn, { email, password });
      return { query: { grant_type: 'refresh_token' }, body: { refresh_token } };
    },
  ],
  'GET /api/releases/remotes/{remote}': [ANYONE, publishing({})],
  'POST /api/releases/remotes/{remote}/releases': [
    refused(ANYONE, 'release_damaged'),
    publishing({ file: 'PK\x03\x04' }),
  ],
  'POST /api/releases/remotes/{remote}/promotion': [
    refused(ANYONE, 'release_not_found'),
    publishing({ body: { version: 'v1' } }),
  ],
  'POST /api/releases/remotes/{remote}/rollback': [
    refused(ANYONE, 'nothing_to_roll_back'),
    publishing({ body: {} }),
  ],
};
