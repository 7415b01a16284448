import { identityRoutes } from '@belle-heure/contracts';
import { ADMIN_EMAIL, DEMO_PASSWORD } from './accounts';
import { Caller } from './caller';
import type { DemoTarget } from './target';

export async function signInAdmin({ urls }: DemoTarget): Promise<Caller> {
  const admin = new Caller(urls);
  admin.session = await admin.call(identityRoutes.token, {
    query: { grant_type: 'password' },
    body: { email: ADMIN_EMAIL, password: DEMO_PASSWORD },
  });
  return admin;
}
