import { z } from 'zod';
import type { Account } from '../account/account';
import type { Kind } from '../account/records';
import { parseParams } from './form';

export type Route = `${'GET' | 'POST' | 'DELETE'} /v1/${string}`;

export interface Endpoint {
  route: Route;
  /** Checks the parameters, and gives the operation that they ask for. */
  prepare(form: unknown, id: string): (account: Account) => object;
}

export function endpoint<Params>(
  route: Route,
  schema: z.ZodType<Params>,
  handle: (account: Account, params: Params, id: string) => object,
): Endpoint {
  return {
    route,
    prepare(form, id) {
      const params = parseParams(schema, form);
      return (account) => handle(account, params, id);
    },
  };
}

export const NO_PARAMS = z.strictObject({});

export const retrieval = (path: string, kind: Kind): Endpoint =>
  endpoint(`GET /v1/${path}/:id`, NO_PARAMS, ({ store }, _params, id) => store.get(kind, id));
