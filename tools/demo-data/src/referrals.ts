import { identityRoutes, referralRoutes, subscriptionRoutes } from '@belle-heure/contracts';
import { DEMO_PASSWORD, fictitiousPhone } from './accounts';
import { Caller } from './caller';
import type { DemoSalon } from './salons';
import { subscribe } from './subscriptions';
import type { DemoTarget } from './target';

const NEWCOMERS = [
  { name: 'Boucles de Maëva', username: 'boucles-de-maeva', pays: true },
  { name: 'Les Ciseaux de Nour', username: 'ciseaux-de-nour', pays: false },
];

/** Two newcomers follow the showcase salon's link: one subscribes, and one stops at the payment. */
export async function referNewcomers({ urls }: DemoTarget, showcase: DemoSalon): Promise<void> {
  const { code } = await showcase.owner.call(referralRoutes.getReferralSummary, {});
  for (const [rank, { name, username, pays }] of NEWCOMERS.entries()) {
    const owner = new Caller(urls);
    owner.session = await owner.call(identityRoutes.signUpProfessional, {
      body: {
        email: `${username}@demo.example`,
        password: DEMO_PASSWORD,
        username,
        establishment: {
          name,
          types: ['coiffure'],
          address: { street: `${rank + 1} rue des Essais`, postcode: '69004', city: 'Lyon' },
          phone: fictitiousPhone(1900 + rank),
          experienceLevel: 'en-creation',
          workSchedule: 'temps-plein',
        },
      },
    });
    const body = { plan: 'monthly', referralCode: code } as const;
    if (pays) await subscribe(owner, body.plan, code);
    else await owner.call(subscriptionRoutes.subscribe, { body });
  }
}
