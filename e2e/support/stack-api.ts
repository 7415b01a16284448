import { expect } from '@playwright/test';

export const PASSWORD = 'Un-mot-de-passe-1';

export interface Reply<Body> {
  status: number;
  body: Body;
}

/** Calls a stack's API: a POST when there is a body, else a GET. */
export async function call<Body = unknown>(
  url: string,
  { body, token }: { body?: object; token?: string } = {},
): Promise<Reply<Body>> {
  const reply = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  return { status: reply.status, body: (await reply.json()) as Body };
}

/** Resolves to the client's access token. */
export async function signUp(site: string, email: string): Promise<string> {
  const { status, body } = await call<{ access_token: string }>(`${site}/auth/v1/signup`, {
    body: { email, password: PASSWORD },
  });
  expect(status).toBe(200);
  return body.access_token;
}

export async function canSignIn(
  site: string,
  email: string,
  password = PASSWORD,
): Promise<boolean> {
  const body = { email, password };
  const { status } = await call(`${site}/auth/v1/token?grant_type=password`, { body });
  expect([200, 400]).toContain(status);
  return status === 200;
}
