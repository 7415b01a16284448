import type { ShellApi } from '@belle-heure/contracts';
import { errorFrom } from './api-error';
import type { Transport } from './create-api';

/** The sign-in protocol answers 403 to a stale token, and to one of a sign-in that has ended. */
async function refusesToken(response: Response): Promise<boolean> {
  if (response.status !== 403) return response.status === 401;
  const { code } = await errorFrom(response.clone());
  return code === 'bad_jwt' || code === 'session_not_found';
}

/** Sends the access token and, if it is refused, tries once more with a renewed one. */
export function signedTransport(
  tokens: Pick<ShellApi, 'getAccessToken' | 'renewAccessToken'>,
): Transport {
  return async (address, request) => {
    const send = (token: string | null): Promise<Response> =>
      fetch(address, {
        ...request,
        headers: token ? { ...request.headers, authorization: `Bearer ${token}` } : request.headers,
      });

    const token = await tokens.getAccessToken();
    const response = await send(token);
    if (!(await refusesToken(response))) return response;
    const renewed = await tokens.renewAccessToken(token);
    return renewed ? send(renewed) : response;
  };
}
