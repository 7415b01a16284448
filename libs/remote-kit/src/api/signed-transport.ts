import type { ShellApi } from '@belle-heure/contracts';
import type { Transport } from './create-api';

/** Sends the access token, and after a 401 tries once more with a renewed one. */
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
    if (response.status !== 401) return response;
    const renewed = await tokens.renewAccessToken(token);
    return renewed ? send(renewed) : response;
  };
}
