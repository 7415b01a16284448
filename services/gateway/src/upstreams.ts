import type { GatewaySettings } from './config';

export interface Upstream {
  name: string;
  url: string;
  /** The public paths that it answers. */
  prefixes: string[];
}

export function servicesOf(settings: GatewaySettings): Upstream[] {
  return [
    { name: 'identity', url: settings.IDENTITY_URL, prefixes: ['/auth/v1', '/api/identity'] },
    { name: 'catalogue', url: settings.CATALOGUE_URL, prefixes: ['/api/catalogue'] },
    { name: 'booking', url: settings.BOOKING_URL, prefixes: ['/api/booking'] },
    { name: 'billing', url: settings.BILLING_URL, prefixes: ['/api/billing'] },
    { name: 'messaging', url: settings.MESSAGING_URL, prefixes: ['/api/messaging'] },
    { name: 'releases', url: settings.RELEASES_URL, prefixes: ['/api/releases'] },
  ];
}

/** The shell's server takes every path that nothing else does. */
export function shellOf(settings: GatewaySettings): Upstream {
  return { name: 'shell', url: settings.SHELL_URL, prefixes: [''] };
}

/** Reads one of the routes that every process keeps for the gateway. */
export async function ask(
  { name, url }: Upstream,
  path: string,
  headers?: Record<string, string>,
): Promise<unknown> {
  const reply = await fetch(url + path, { headers, signal: AbortSignal.timeout(3000) });
  const body: unknown = await reply.json();
  if (!reply.ok) throw new Error(`${name} answered ${reply.status} to ${path}.`);
  return body;
}
