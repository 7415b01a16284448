import ipaddr from 'ipaddr.js';
import { CalendarFault } from '../calendar-fault';

/** The only part of IPv6 that is handed out. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** Azure's platform answers its own machines on this otherwise ordinary address. */
const PLATFORM_ADDRESS = '168.63.129.16';
const LOCAL_NAME = /^[^.]*\.?$|\.(localhost|local|internal|lan|home\.arpa|svc)\.?$/;

/** Anything with a special use is refused, as is IPv6 that carries an IPv4 address. */
export function isPublicAddress(address: string): boolean {
  if (ipaddr.IPv4.isValidFourPartDecimal(address)) {
    return ipaddr.IPv4.parse(address).range() === 'unicast' && address !== PLATFORM_ADDRESS;
  }
  if (!ipaddr.IPv6.isValid(address) || address.includes('%')) return false;
  const parsed = ipaddr.IPv6.parse(address);
  return parsed.range() === 'unicast' && parsed.match(GLOBAL_IPV6);
}

export function isLocalName(hostname: string): boolean {
  return LOCAL_NAME.test(hostname);
}

/** An address as it will be fetched. Its host is still to be resolved and checked. */
export function calendarUrl(written: string, base?: URL): URL {
  const address = written.trim().replace(/^webcals?:/i, 'https:');
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : null;
  if (url?.protocol !== 'https:') {
    throw new CalendarFault(
      base
        ? 'Cette adresse renvoie vers une autre, qui n’est pas en https.'
        : 'L’adresse doit commencer par https:// ou webcal://.',
    );
  }
  if (url.username || url.password) {
    throw new CalendarFault('L’adresse ne doit contenir ni identifiant ni mot de passe.');
  }
  if (url.port && Number(url.port) < 1024) {
    throw new CalendarFault('Le port de cette adresse n’est pas accepté.');
  }
  return url;
}
