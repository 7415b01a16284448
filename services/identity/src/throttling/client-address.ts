import { normalizeIP } from '@fastify/rate-limit';
import { BlockList, isIP } from 'node:net';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (address.includes(':') ? 'ipv6' : 'ipv4');

export function addressList(addressesOrRanges: string[]): BlockList {
  const list = new BlockList();
  for (const entry of addressesOrRanges) {
    const [address = '', prefix] = entry.split('/');
    if (prefix === undefined) list.addAddress(address, familyOf(address));
    else list.addSubnet(address, Number(prefix), familyOf(address));
  }
  return list;
}

/**
 * The gateway replaces X-Forwarded-For with the one address that it believes; from any other peer
 * the header is ignored. An IPv6 subscriber holds a whole /64, which counts as one address.
 */
export function clientAddress(peer: string, forwardedFor: unknown, gateways: BlockList): string {
  const believed =
    typeof forwardedFor === 'string' &&
    isIP(forwardedFor) !== 0 &&
    gateways.check(peer, familyOf(peer));
  return normalizeIP((believed ? forwardedFor : peer).replace(/%.*/, ''));
}
