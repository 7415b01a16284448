import { request, type IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { CalendarFault } from '../calendar-fault';
import { calendarUrl, isLocalName, isPublicAddress } from './address-rules';
import type { Destination, Network } from './network';
import { readBody } from './read-body';

const MAX_REDIRECTS = 5;
/** From the first look-up to the last byte. */
const MAX_DOWNLOAD_MS = 12_000;
const REDIRECTS = [301, 302, 303, 307, 308];
const HEADERS = {
  accept: 'text/calendar, */*;q=0.5',
  'accept-encoding': 'gzip',
  'user-agent': 'BelleHeure-Calendar/1',
};

/** An unknown name and a private one get the same words, so that inner names cannot be probed. */
async function locate(url: URL, network: Network, signal: AbortSignal): Promise<Destination[]> {
  const hostname = url.hostname.replace(/^\[|\]$/g, '');
  let addresses = [hostname];
  if (!isIP(hostname))
    addresses = isLocalName(hostname) ? [] : await network.resolve(hostname, signal);
  signal.throwIfAborted();
  if (addresses.length === 0 || !addresses.every(isPublicAddress)) {
    throw new CalendarFault('Cette adresse ne mène à aucun site public. Vérifiez-la.');
  }
  return addresses
    .slice(0, 3)
    .map((address) => ({ address, hostname, port: Number(url.port || 443) }));
}

function ask(
  url: URL,
  to: Destination,
  network: Network,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const options = {
      path: `${url.pathname}${url.search}`,
      headers: { ...HEADERS, host: url.host },
      createConnection: () => network.connect(to),
      signal,
    };
    request(options, resolve)
      .on('error', reject)
      .on('close', () => reject(new Error('Closed with no reply.')))
      .end();
  });
}

async function replyTo(url: URL, network: Network, signal: AbortSignal): Promise<IncomingMessage> {
  let failure: unknown;
  for (const destination of await locate(url, network, signal)) {
    signal.throwIfAborted();
    try {
      return await ask(url, destination, network, signal);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

function refusal(status: number): CalendarFault {
  if ([401, 403, 404, 410].includes(status)) {
    return new CalendarFault(
      `Cet agenda est introuvable ou n’est pas partagé (erreur ${status}). Vérifiez son adresse secrète.`,
    );
  }
  return new CalendarFault(`Le site de cet agenda a répondu par une erreur (${status}).`);
}

async function follow(first: URL, network: Network, signal: AbortSignal): Promise<Buffer> {
  let url = first;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops += 1) {
    const reply = await replyTo(url, network, signal);
    const { statusCode = 0, headers } = reply;
    try {
      if (statusCode === 200) return await readBody(reply);
    } finally {
      reply.destroy();
    }
    if (!REDIRECTS.includes(statusCode) || !headers.location) throw refusal(statusCode);
    url = calendarUrl(headers.location, url);
  }
  throw new CalendarFault('Cette adresse renvoie vers trop d’autres adresses.');
}

/**
 * Fetches a calendar from a public host. Each hop is resolved once, checked, and connected to by
 * its address. It rejects only with a `CalendarFault`, since other errors may quote the address.
 */
export async function download(
  url: URL,
  network: Network,
  { stop, limitMs = MAX_DOWNLOAD_MS }: { stop?: AbortSignal; limitMs?: number } = {},
): Promise<Buffer> {
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const timer = setTimeout(end, stop?.aborted ? 0 : limitMs);
  stop?.addEventListener('abort', end);
  try {
    return await follow(url, network, ending.signal);
  } catch (error) {
    if (error instanceof CalendarFault) throw error;
    if (ending.signal.aborted)
      throw new CalendarFault('Le site de cet agenda met trop de temps à répondre.');
    const insecure = /CERT|SIGNATURE|SSL|TLS/.test((error as NodeJS.ErrnoException).code ?? '');
    throw new CalendarFault(
      insecure
        ? 'La connexion au site de cet agenda n’est pas sûre (certificat non valable).'
        : 'Le site de cet agenda est injoignable, ou sa réponse a été coupée.',
    );
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener('abort', end);
  }
}
