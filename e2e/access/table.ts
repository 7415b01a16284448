import type { Account } from '../support/site-api';
import { CALLERS, OK, type Caller, type Outcome, type Outcomes } from './outcomes';
import type { Scene } from './scene';

export interface Request {
  /** The path's parameters, in order. */
  at?: string | (string | number)[];
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: object;
  file?: Uint8Array | string;
  /** Adds the sender's own password to the body. */
  withPassword?: true;
  /** A refusal that counts as success, since it depends on the time and not on the caller. */
  tolerated?: string;
  /** Takes the caller's place, where success would spoil their account for the other rows. */
  double?: Account;
}

/** It runs afresh for each caller who should succeed, so it may make what the route uses up. */
export type Prepare = (scene: Scene, caller: Caller) => Request | Promise<Request>;

/** By `METHOD /path`, as in the OpenAPI document. */
export type Table = Record<string, Outcomes | [Outcomes, Prepare]>;

const STRANGERS: Caller[] = ['visitor', 'otherClient', 'otherProfessional'];

export function partsOfRow(row: Table[string]): [Outcomes, Prepare] {
  return row.length === 2 ? row : [row, (): Request => ({})];
}

export function send(route: string, request: Request, as?: Account): Promise<Response> {
  const { at = [], query, headers, file, withPassword } = request;
  const body = withPassword ? { ...request.body, currentPassword: as?.password } : request.body;
  const [method, path = ''] = route.split(' ');
  const values = [at].flat();
  const address = new URL(
    path.replace(/\{\w+\}/g, () => String(values.shift())),
    process.env.E2E_BASE_URL,
  );
  address.search = new URLSearchParams(query).toString();
  return fetch(address, {
    method,
    redirect: 'manual',
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(as && { authorization: `Bearer ${as.token}` }),
      ...headers,
    },
    body: body ? JSON.stringify(body) : (file as BodyInit | undefined),
  });
}

async function outcomeOf(response: Response, unseen: string[]): Promise<Outcome> {
  const { status } = response;
  const text = await response.text();
  const leaked = unseen.find((detail) => text.includes(detail));
  if (leaked) return `a leak of ${leaked}`;
  if (status < 400) return OK;
  if (status === 401 || status === 403 || status === 404) return status;
  const { code, error_code } = JSON.parse(text) as Record<string, string | undefined>;
  return error_code ?? code ?? text;
}

/** Those who should be refused go first, with the very request that then succeeds for another. */
async function faultsOfRow(scene: Scene, route: string, row: Table[string]): Promise<string[]> {
  const [outcomes, prepare] = partsOfRow(row);
  const expected = (caller: Caller): Outcome | undefined => outcomes[CALLERS.indexOf(caller)];
  const faults: string[] = [];
  async function attempt(caller: Caller, request: Request, double?: Account): Promise<void> {
    const response = await send(route, request, double ?? scene.callers[caller]);
    const outcome = await outcomeOf(response, STRANGERS.includes(caller) ? scene.personal : []);
    if ((outcome === request.tolerated ? OK : outcome) === expected(caller)) return;
    faults.push(`${route} as ${caller}: ${outcome}, not ${expected(caller)}`);
  }

  const allowed = CALLERS.filter((caller) => expected(caller) === OK);
  const first = await prepare(scene, allowed[0] ?? 'client');
  const others = CALLERS.filter((caller) => !allowed.includes(caller));
  // The gateway takes only so many uploads at once, and tables run side by side.
  if (first.file !== undefined) for (const caller of others) await attempt(caller, first);
  else await Promise.all(others.map((caller) => attempt(caller, first)));
  for (const caller of allowed) {
    const request = caller === allowed[0] ? first : await prepare(scene, caller);
    await attempt(caller, request, request.double);
  }
  return faults;
}

/** Plays the rows in order, and says where the site departs from them. */
export async function faultsOf(scene: Scene, table: Table): Promise<string[]> {
  const faults: string[] = [];
  for (const [route, row] of Object.entries(table)) {
    const unprepared = (error: unknown): string[] => [`${route}: ${String(error)}`];
    faults.push(...(await faultsOfRow(scene, route, row).catch(unprepared)));
  }
  return faults;
}
