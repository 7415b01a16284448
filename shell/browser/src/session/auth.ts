import { SESSION_TRANSPORT_HEADER, type AuthSession, type ShellAuth } from '@belle-heure/contracts';
import { ApiError, createApi, signedTransport, type Api } from '@belle-heure/remote-kit';
import { navigate } from '../navigation/navigate';
import type { SessionKeeper } from './session-keeper';

type SessionCall = (route: string, request: object) => Promise<AuthSession>;

const headers = { [SESSION_TRANSPORT_HEADER]: 'cookie' } as const;
const identity = createApi((address, request) => fetch(address, request));

export function refreshSession(): Promise<AuthSession> {
  return identity('POST /auth/v1/token', {
    query: { grant_type: 'refresh_token' },
    headers,
    body: {},
  });
}

const identityAs = (token: string | null): Api =>
  createApi(
    signedTransport({
      getAccessToken: () => Promise.resolve(token),
      renewAccessToken: () => Promise.resolve(null),
    }),
  );

/** Revokes the refresh token, and has its cookie removed, which no script can do. */
async function revoke(keeper: SessionKeeper): Promise<void> {
  // The protocol refuses a stale token with a 403, so this starts from one that is sure to be good.
  await keeper.renewAccessToken(await keeper.getAccessToken());
  const token = await keeper.getFirstFactorToken();
  if (!token) return;
  try {
    await identityAs(token)('POST /auth/v1/logout', { query: { scope: 'local' }, headers });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'session_not_found')) throw error;
  }
}

export function createAuth(keeper: SessionKeeper): ShellAuth {
  return {
    signIn: (body) =>
      keeper.open(() =>
        identity('POST /auth/v1/token', { query: { grant_type: 'password' }, headers, body }),
      ),
    signUp: (body) => keeper.open(() => identity('POST /auth/v1/signup', { headers, body })),
    signUpProfessional: (body) =>
      keeper.open(() => identity('POST /api/identity/professionals', { headers, body })),
    async openSession(route, request) {
      // Taken first, since a refresh would wait for the lock that `open` holds.
      const call = identityAs(await keeper.getFirstFactorToken()) as SessionCall;
      return keeper.open(() => call(route, { ...request, headers }));
    },
    getFirstFactorToken: keeper.getFirstFactorToken,
    async cancelSignIn() {
      await revoke(keeper);
      keeper.close();
    },
    async refresh() {
      await keeper.renewAccessToken(await keeper.getAccessToken());
    },
    async signOut() {
      await revoke(keeper);
      navigate('/');
      keeper.close();
    },
  };
}
