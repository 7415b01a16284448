import type { AuthSettings } from '@belle-heure/contracts';

export type IdentityProvider = AuthSettings['providers'][number];

/** What this tab must remember while it is away at a provider. */
export interface Trip {
  purpose: 'sign-in' | 'link';
  providerName: string;
  next?: string;
  /** Only the tab that holds it can finish the trip. */
  verifier: string;
}

const KEY = 'belle-heure.provider-trip';

function base64url(bytes: Uint8Array): string {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Gives the trip's PKCE challenge. */
export async function beginTrip(trip: Omit<Trip, 'verifier'>): Promise<string> {
  const verifier = base64url(crypto.getRandomValues(new Uint8Array(32)));
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...trip, verifier }));
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier));
    return base64url(new Uint8Array(digest));
  } catch (cause) {
    throw new Error('Les réglages de votre navigateur empêchent ce mode de connexion.', { cause });
  }
}

/** It is kept after use, so that Back to the provider and a second try still work. */
export function readTrip(): Trip | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Trip | null;
  } catch {
    return null;
  }
}
