import { hash } from 'node:crypto';
import type { Client } from '../clients/client.entities';

/** Shaped as a UUID, so that it can be an id. */
export function digestOf(...parts: unknown[]): string {
  const hex = hash('sha256', JSON.stringify(parts));
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** What a row can fill in on a record. */
export const DETAILS = [
  'lastName',
  'phone',
  'email',
  'birthday',
  'address',
  'blocked',
  'marketingConsent',
] as const;
export type Detail = (typeof DETAILS)[number];

/** The database gives an object's members back in an order of its own. */
export function detailDigest(value: Client[Detail]): string {
  return digestOf(
    value && typeof value === 'object' ? [value.given, value.source, value.at] : value,
  );
}

export function recordDigest(client: Client, notes: string[]): string {
  const { given, source, at } = client.marketingConsent ?? {};
  const details = DETAILS.map((field) => (field === 'marketingConsent' ? null : client[field]));
  return digestOf(client.firstName, details, [given, source, at], notes.toSorted());
}
