import { billingExportRoutes, invoiceRoutes as routes } from '@belle-heure/contracts';
import { serviceUnderTest, type TestProfessional, type TestUser } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { CLIENT, DETAILS, InvoiceDesk, PDF } from '../../test/invoices';
import { billingService } from '../definition';

const billing = serviceUnderTest(billingService);
const desk = new InvoiceDesk(billing);
let pro: TestProfessional;
let client: TestUser;

beforeEach(async () => {
  [pro, client] = await Promise.all([billing.tokens.professional(), billing.tokens.user()]);
});

/** Whether the list, the file and the export each show an invoice. */
async function seenBy(as: TestUser, { id }: { id: string }): Promise<boolean[]> {
  const { items } = await billing.ok(routes.listClientInvoices, { as });
  const { status } = await billing.call(routes.downloadClientInvoice, { as, params: { id } });
  const { invoices } = await billing.ok(billingExportRoutes.exportBillingData, { as });
  return [
    items.some((one) => one.id === id),
    status !== 404,
    invoices.some((one) => one.id === id),
  ];
}
const EVERYWHERE = [true, true, true];
const NOWHERE = [false, false, false];

describe('an invoice attached to a booking', () => {
  it('goes to its client, and to nobody else', async () => {
    const address = { street: null, postcode: '69002', city: 'Lyon' };
    const state = { name: 'Salon Iris', address, position: null, phone: '', timeZone: 'UTC' };
    const salon = { id: pro.providerId, version: 1, state: { ...state, listed: true } };
    await billing.receive('catalogue.establishment.changed', salon);
    const bookingId = await desk.book(pro, client);
    const invoice = await desk.upload(pro, { bookingId });
    await desk.upload(pro, { bookingId, number: 'F-000', date: '2027-02-01' });
    const loose = await desk.upload(pro, { number: 'F-002' });

    const first = await billing.ok(routes.listClientInvoices, {
      as: client,
      query: { pageSize: 1 },
    });
    expect(first).toMatchObject({
      total: 2,
      items: [{ ...DETAILS, establishmentName: 'Salon Iris', visitDate: '2027-02-20' }],
    });
    const file = await billing.call(routes.downloadClientInvoice, { as: client, params: invoice });
    expect([file.body, file.headers.get('cache-control')]).toEqual([PDF, 'private, no-store']);
    expect(await seenBy(client, loose)).toEqual(NOWHERE);
    expect(await seenBy(await billing.tokens.user(), invoice)).toEqual(NOWHERE);
  });

  it('can be attached later, and detached', async () => {
    const invoice = await desk.upload(pro);
    const attach = (bookingId: string | null): Promise<unknown> =>
      billing.ok(routes.editInvoice, { as: pro, params: invoice, body: { bookingId } });
    await attach(await desk.book(pro, client));
    expect(await seenBy(client, invoice)).toEqual(EVERYWHERE);
    await attach(null);
    expect(await seenBy(client, invoice)).toEqual(NOWHERE);
  });

  it('stays with its client when an admin deletes the booking', async () => {
    const id = await desk.book(pro, client);
    const invoice = await desk.upload(pro, { bookingId: id });
    await billing.receive('booking.booking.changed', { id, version: 9, state: null });
    expect(await seenBy(client, invoice)).toEqual(EVERYWHERE);
  });

  it('arrives once billing hears of a booking that it did not know yet', async () => {
    const bookingId = randomUUID();
    const invoice = await desk.upload(pro, { bookingId });
    await desk.book(pro, client, bookingId);
    expect(await seenBy(client, invoice)).toEqual(EVERYWHERE);
  });

  it('never reaches the client of another establishment', async () => {
    const bookingId = randomUUID();
    const early = await desk.upload(pro, { bookingId });
    await desk.book(await billing.tokens.professional(), client, bookingId);
    expect(await seenBy(client, early)).toEqual(NOWHERE);

    const edit = { as: pro, params: early, body: { bookingId } };
    expect((await billing.call(routes.editInvoice, edit)).code).toBe('booking_not_found');
    expect((await desk.tryUpload(pro, { bookingId, number: 'B' })).code).toBe('booking_not_found');
  });

  it('stays with the establishment when the client deletes their account', async () => {
    const invoice = await desk.upload(pro, { bookingId: await desk.book(pro, client) });
    const copies = (): Promise<string> =>
      billing.sql('SELECT * FROM billing.booking_replica').then(JSON.stringify);
    expect(await copies()).toContain(client.accountId);
    expect(await copies()).not.toMatch(new RegExp(`${CLIENT.lastName}|639984242|henné`));

    await billing.deleteAccount(client);
    expect(await copies()).not.toContain(client.accountId);
    expect(await seenBy(client, invoice)).toEqual(NOWHERE);
    const kept = await billing.ok(routes.downloadUploadedInvoice, { as: pro, params: invoice });
    expect(kept).toEqual(PDF);
  });
});
