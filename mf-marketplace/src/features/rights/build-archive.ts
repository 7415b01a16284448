import { avatarUrl, type ClientInvoice } from '@belle-heure/contracts';
import type { Api } from '@belle-heure/remote-kit';
import { strToU8, zipSync, type Zippable } from 'fflate';
import { READ_ME } from './read-me';

const AVATAR_TIMEOUT_MS = 20_000;

const json = (data: unknown): Uint8Array => strToU8(JSON.stringify(data, null, 2));

async function fetchAvatar(id: string): Promise<Uint8Array> {
  const reply = await fetch(avatarUrl(id), { signal: AbortSignal.timeout(AVATAR_TIMEOUT_MS) });
  if (!reply.ok) throw new Error(`The avatar answered ${reply.status}.`);
  return new Uint8Array(await reply.arrayBuffer());
}

async function fetchInvoices(api: Api, invoices: ClientInvoice[]): Promise<Zippable> {
  const files: Zippable = {};
  for (const { id, fileName } of invoices) {
    const file = await api('GET /api/billing/invoices/:id/file', { params: { id } });
    // Two establishments can use the same number. These formats are compressed already.
    files[`factures/${id.slice(0, 8)}-${fileName}`] = [file, { level: 0 }];
  }
  return files;
}

/** Rejects if any part is missing: a partial archive would pass for the whole. */
export async function buildArchive(api: Api): Promise<Blob> {
  const [identity, booking, catalogue, messaging, billing] = await Promise.all([
    api('GET /api/identity/me/export'),
    api('GET /api/booking/me/export'),
    api('GET /api/catalogue/me/export'),
    api('GET /api/messaging/me/export'),
    api('GET /api/billing/me/export'),
  ]);
  const { avatarId } = identity.account;
  // The asynchronous API starts a worker from a blob, which the site's policy forbids.
  const zip = zipSync({
    'LISEZ-MOI.txt': strToU8(READ_ME),
    'compte.json': json(identity),
    'reservations.json': json(booking),
    'activite.json': json(catalogue),
    'messages.json': json(messaging),
    'factures.json': json(billing),
    ...(await fetchInvoices(api, billing.invoices)),
    ...(avatarId && { 'avatar.webp': await fetchAvatar(avatarId) }),
  });
  return new Blob([new Uint8Array(zip)], { type: 'application/zip' });
}
