import { identityRoutes } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import { CLIENT_EMAIL, DEMO_PASSWORD, fictitiousPhone } from './accounts';
import { Caller } from './caller';
import { CLIENT_NAMES } from './content/people';
import { inParallel } from './in-parallel';
import type { DemoTarget } from './target';

/** The demo client comes first. */
export function signUpClients({ urls }: DemoTarget): Promise<Caller[]> {
  return inParallel(CLIENT_NAMES, async ([firstName, lastName], index) => {
    const client = new Caller(urls);
    const username = foldText(`${firstName} ${lastName}`).replaceAll(' ', '.');
    client.session = await client.call(identityRoutes.signUp, {
      body: {
        email: index === 0 ? CLIENT_EMAIL : `${username}@demo.example`,
        password: DEMO_PASSWORD,
        data: { username, referral_source: 'word-of-mouth' },
      },
    });
    const body = { firstName, lastName, phone: fictitiousPhone(2000 + index) };
    await client.call(identityRoutes.updateProfile, { body });
    return client;
  });
}
