import { StripeApi } from '../src/stripe/stripe-api';
import type { Billing } from './billing';

type Answer = Partial<Record<string, unknown>>;

/** Edits, or holds back, what Stripe answers: for the states that the stand-in never reaches. */
export function intercept(billing: Billing, edit: (object: Answer) => unknown): void {
  const api = billing.running.app.get(StripeApi);
  const call = api.call.bind(api);
  jest.spyOn(api, 'call').mockImplementation(async (request) => {
    const answer = await call(request);
    for (const object of [answer].flat()) await edit((object ?? {}) as Answer);
    return answer;
  });
}
