import type { AuthSession } from '@belle-heure/contracts';
import { Mailbox } from '../support/mailbox';
import { newPerson, type Person } from '../support/people';
import { SiteApi, type Account, type Salon } from '../support/site-api';
import { CALLERS } from './outcomes';

/** No other test searches there, or buys its placements. */
export const TOWN = { postcode: '15000', city: 'Aurillac' };

export const site = new SiteApi();

export async function idOf(route: string, body: unknown, as?: Account): Promise<string> {
  return (await site.call<{ id: string }>(route, body, as)).id;
}

/** What the account's token says: its id, its sign-in's, its staff member's, the site's time. */
export function claimsOf({
  token,
}: Account): Record<'sub' | 'session_id' | 'staff_id', string> & { iat: number } {
  return JSON.parse(Buffer.from(token.split('.')[1]!, 'base64url').toString()) as never;
}

export async function signIn(account: Person): Promise<Account> {
  const { email, password } = account;
  const signIn = 'POST /auth/v1/token?grant_type=password';
  const session = await site.call<AuthSession>(signIn, { email, password });
  return { ...account, token: session.access_token };
}

export async function mailedToken(email: string, subject: RegExp, page = /#/): Promise<string> {
  const mailbox = new Mailbox();
  return new URL(mailbox.link(await mailbox.mail(email, subject), page)).hash.slice(1);
}

/** Makes one for each caller at the first use, so that their mails are awaited together. */
export function oneEach<Made>(make: () => Promise<Made>): (caller: string) => Promise<Made> {
  let all: Promise<Made[]> | undefined;
  return async (caller) => {
    all ??= Promise.all(CALLERS.map(make));
    return (await all)[CALLERS.findIndex((name) => name === caller)]!;
  };
}

/** Retries a step that waits for a replica. */
export async function eventually<Result>(step: () => Promise<Result>): Promise<Result> {
  for (let left = 100; left > 0; left--) {
    try {
      return await step();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
  return step();
}

export async function invite(salon: Salon, email: string): Promise<{ id: string; token: string }> {
  const id = await eventually(() => idOf('POST /api/booking/pro/staff', { name: 'Lou' }, salon));
  const invitations = `POST /api/identity/pro/staff-access/${id}/invitations`;
  await eventually(() => site.call(invitations, { email }, salon));
  return { id, token: await mailedToken(email, /invitation/, /\/invitation#/) };
}

export async function hire(salon: Salon): Promise<Account> {
  const person = newPerson();
  const { token } = await invite(salon, person.email);
  const signUp = 'POST /api/identity/invitation/sign-up';
  await site.call(signUp, { token, password: person.password });
  return signIn(person);
}
