import { createHash } from 'node:crypto';

/** So that one machine, by inventing visitors, can neither withdraw a canary nor drown its failures. */
export const VISITORS_PER_SOURCE = 2;

/** The site's own machine, whose visitors are all counted. */
export const LOOPBACK = -1;

/** One of 16,384 groups of addresses: too coarse to tell who it was, and a bound on the table. */
export function sourceOf(address: string | undefined, version: string): number {
  const plain = address?.replace(/^::ffff:/, '') ?? '::1';
  if (plain === '::1' || plain.startsWith('127.')) return LOOPBACK;
  // One subscriber has a whole IPv6 network.
  const network = plain.split(':').slice(0, 4).join(':').replace(/::.*/, '');
  return createHash('sha256').update(`${version} ${network}`).digest().readUInt16BE() >> 2;
}
