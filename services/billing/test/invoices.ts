import { invoiceRoutes as routes, type UploadedInvoice } from '@belle-heure/contracts';
import type { TestProfessional, TestReply, TestService, TestUser } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export const PDF = Buffer.from('%PDF-1.7\nune facture\n%%EOF\n');
export const DETAILS = { number: 'F-001', date: '2027-02-20', amountCents: 2850, status: 'paid' };

/** 20 February, just after midnight in Paris. */
const STARTS_AT = '2027-02-19T23:30:00Z';

const VISIT = {
  status: 'completed' as const,
  startsAt: STARTS_AT,
  endsAt: '2027-02-20T00:00:00Z',
  timeZone: 'Europe/Paris',
  totalCents: 2850,
  location: null,
  notes: 'Allergique au henné',
  expiresAt: null,
  cancelledBy: null,
  provider: {
    name: 'Salon',
    address: { street: null, postcode: '69002', city: 'Lyon' },
    phone: '',
  },
  staffName: null,
  lines: [],
  bookedFor: null,
  homeVisit: null,
  sealedLinkToken: 'unread',
  lastChange: { change: 'created', by: 'client', at: STARTS_AT } as const,
  previous: null,
  silent: false,
  laterStarts: [],
};

export const CLIENT = { firstName: 'Ysaline', lastName: 'Kerbrat', phone: '+33639984242' };

/** Uploads invoices, and plays booking's part. */
export class InvoiceDesk {
  constructor(private readonly billing: TestService) {}

  async book(
    { providerId, staffId }: TestProfessional,
    { accountId }: TestUser,
    id: string = randomUUID(),
  ): Promise<string> {
    const state = { ...VISIT, providerId, staffId, client: { ...CLIENT, accountId, email: null } };
    await this.billing.receive('booking.booking.changed', { id, version: 1, state });
    return id;
  }

  tryUpload(as: TestUser, details: object = {}, file: Uint8Array = PDF): Promise<TestReply> {
    return this.billing.call(routes.uploadInvoice, { as, query: { ...DETAILS, ...details }, file });
  }

  upload(as: TestUser, details: object = {}, file: Uint8Array = PDF): Promise<UploadedInvoice> {
    return this.billing.ok(routes.uploadInvoice, { as, query: { ...DETAILS, ...details }, file });
  }

  filesOf({ providerId }: TestProfessional): string[] {
    const folder = join(String(this.billing.env.FILES_DIR), 'invoices', providerId);
    return existsSync(folder) ? readdirSync(folder) : [];
  }
}
