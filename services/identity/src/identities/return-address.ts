import type { ApiError } from '@belle-heure/service-kit';
import type { IdentitySettings } from '../config';

type AllowList = Pick<IdentitySettings, 'PUBLIC_URL' | 'AUTH_REDIRECT_URLS'>;

export function defaultReturnAddress({ PUBLIC_URL }: AllowList): string {
  return `${PUBLIC_URL}/auth/retour`;
}

/** `origin` would not do: it is "null" for every application's own scheme. */
const siteOf = ({ protocol, host }: URL): string => `${protocol}//${host}`;
const pageOf = (url: URL): string => siteOf(url) + url.pathname;

/** Any page of the site, or a listed page with any query. Null for everything else. */
export function allowedReturnAddress(wanted: string, allowed: AllowList): string | null {
  if (!URL.canParse(wanted)) return null;
  const url = new URL(wanted);
  if (url.username || url.password) return null;
  const isAllowed =
    siteOf(url) === siteOf(new URL(allowed.PUBLIC_URL)) ||
    allowed.AUTH_REDIRECT_URLS.some((listed) => pageOf(new URL(listed)) === pageOf(url));
  return isAllowed ? url.href : null;
}

export function withCode(address: string, code: string): string {
  const url = new URL(address);
  url.searchParams.set('code', code);
  return url.href;
}

export function withRefusal(address: string, { status, code, message }: ApiError): string {
  const url = new URL(address);
  url.searchParams.set('error', status >= 500 ? 'server_error' : 'access_denied');
  url.searchParams.set('error_code', code);
  url.searchParams.set('error_description', message);
  return url.href;
}
