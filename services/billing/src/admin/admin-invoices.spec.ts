import { adminInvoiceRoutes as routes, invoiceRoutes } from '@belle-heure/contracts';
import { billingUnderTest } from '../../test/billing';
import { InvoiceDesk, PDF } from '../../test/invoices';
import { MoneyDesk } from '../../test/money-desk';

const billing = billingUnderTest();
const invoices = new InvoiceDesk(billing);
const desk = new MoneyDesk(billing);
const list = (query) => billing.ok(routes.listAdminInvoices, { as: desk.admin, query });
const numbers = async (query) => (await list(query)).items.map(({ number }) => number);

it('finds invoices by username, company name or number, and exports them', async () => {
  const owner = await billing.salon({ name: 'Maison Hélène' });
  await invoices.upload(owner, { number: 'FÉV-2027/01', amountCents: 9000 });
  const { id } = await invoices.upload(owner, { date: '2027-02-25', status: 'pending' });
  await billing.ok(invoiceRoutes.editInvoice, {
    as: owner,
    params: { id },
    body: { number: 'MH 77' },
  });
  await invoices.upload(await billing.salon(), { number: 'AUTRE' });

  const search = 'helene MAISON';
  expect(await numbers({ search })).toEqual(['MH 77', 'FÉV-2027/01']);
  expect(await numbers({ search: owner.username, sort: 'amount' })).toEqual([
    'FÉV-2027/01',
    'MH 77',
  ]);
  expect(await numbers({ search: 'fev 2027-01' })).toEqual(['FÉV-2027/01']);
  expect(await numbers({ search: 'mh-77' })).toEqual(['MH 77']);
  expect(await numbers({ search, status: 'paid' })).toEqual(['FÉV-2027/01']);
  expect(await numbers({ search, from: '2027-02-25', to: '2027-02-25' })).toEqual(['MH 77']);

  const file = await billing.ok(routes.exportAdminInvoices, { as: desk.admin, query: { search } });
  expect(String(file)).toContain(
    `MH 77;25/02/2027;Maison Hélène;${owner.username};;28,50;En attente;01/03/2027 08:0`,
  );
});

it('lists an invoice whose establishment it has not heard of yet', async () => {
  await invoices.upload(await billing.tokens.professional(), { number: 'PRESSÉE' });
  expect((await list({ search: 'pressee' })).items).toMatchObject([{ provider: { name: null } }]);
});

it('gives the file and logs it, until the invoice is deleted', async () => {
  const owner = await billing.salon();
  const { id } = await invoices.upload(owner);
  const request = { as: desk.admin, params: { id } };
  expect(await billing.ok(routes.downloadAdminInvoice, request)).toEqual(PDF);

  await billing.ok(invoiceRoutes.deleteInvoice, { as: owner, params: { id } });
  expect((await billing.call(routes.downloadAdminInvoice, request)).status).toBe(404);
  expect(await numbers({ search: owner.username })).toEqual([]);
  expect(await desk.history({ id })).toMatchObject([
    { action: 'invoice.downloaded', subject: 'Facture F-001 · Salon Test' },
  ]);
});
