import {
  INVOICE_SPACE_MEGABYTES,
  invoiceRoutes as routes,
  MAX_INVOICE_BYTES,
} from '@belle-heure/contracts';
import { STORAGE, type Storage } from '@belle-heure/service-kit';
import {
  expectBadInputRefused,
  serviceUnderTest,
  type TestProfessional,
} from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { DETAILS, InvoiceDesk, PDF } from '../../test/invoices';
import { billingService } from '../definition';
import { InvoiceStore } from './invoice-store';

const billing = serviceUnderTest(billingService);
const desk = new InvoiceDesk(billing);
let pro: TestProfessional;

beforeEach(async () => {
  pro = await billing.tokens.professional();
});

const picture = (format: 'png' | 'jpeg' | 'gif'): Promise<Buffer> =>
  sharp({ create: { width: 8, height: 8, channels: 3, background: '#fff' } })
    .toFormat(format)
    .toBuffer();

async function numbers(query = {}): Promise<string[]> {
  const { items } = await billing.ok(routes.listUploadedInvoices, { as: pro, query });
  return items.map(({ number }) => number);
}

describe('uploading an invoice', () => {
  it.each([
    ['application/pdf', 'pdf', () => Promise.resolve(PDF)],
    ['image/jpeg', 'jpg', () => picture('jpeg')],
    ['image/png', 'png', () => picture('png')],
  ])('gives back a %s untouched, privately and under a safe name', async (type, ending, make) => {
    const file = await make();
    const invoice = await desk.upload(pro, { number: '../Été "27"/№1 漢' }, file);
    const fileName = `facture-ete-27-no1.${ending}`;
    expect(invoice).toMatchObject({ ...DETAILS, number: '../Été "27"/№1 漢', fileName });

    const reply = await billing.call(routes.downloadUploadedInvoice, { as: pro, params: invoice });
    expect(reply.body).toEqual(file);
    expect(Object.fromEntries(reply.headers)).toMatchObject({
      'content-type': type,
      'cache-control': 'private, no-store',
      'content-disposition': `attachment; filename="${fileName}"`,
    });
  });

  it('refuses any other content, and a file cut short', async () => {
    const texts = ['', '<html>%PDF-1.7 %%EOF</html>', '<svg></svg>', '%PDF-1.7 coupé'];
    const cutShort = (await picture('png')).subarray(0, 40);
    for (const file of [
      ...texts.map((text) => Buffer.from(text)),
      await picture('gif'),
      cutShort,
    ]) {
      expect(await desk.tryUpload(pro, {}, file)).toMatchObject({ code: 'unreadable_invoice' });
    }
    expect(desk.filesOf(pro)).toEqual([]);
  });

  it('states its limits, on one file and on them all', async () => {
    const heavy = await desk.tryUpload(pro, {}, Buffer.concat([PDF], MAX_INVOICE_BYTES + 1));
    expect(heavy).toMatchObject({
      status: 413,
      body: { detail: 'Ce fichier dépasse 10\u00a0Mo.' },
    });

    const { id } = await desk.upload(pro);
    const nearlyAll = INVOICE_SPACE_MEGABYTES * 1024 * 1024 - PDF.length;
    await billing.sql('UPDATE billing.invoice SET bytes = $2 WHERE id = $1', [id, nearlyAll]);
    const rivals = await Promise.all(['A', 'B'].map((number) => desk.tryUpload(pro, { number })));
    expect(rivals.map(({ code }) => code).sort()).toEqual(['invoice_space_full', undefined]);
    expect(desk.filesOf(pro)).toHaveLength(2);
  });

  it('keeps one of two with the same number, which another establishment may use too', async () => {
    const twins = await Promise.all([desk.tryUpload(pro), desk.tryUpload(pro)]);
    expect(twins.map(({ code }) => code).sort()).toEqual(['invoice_number_taken', undefined]);
    expect(desk.filesOf(pro)).toHaveLength(1);
    expect((await desk.tryUpload(await billing.tokens.professional())).status).toBe(201);
  });

  it('refuses bad details', async () => {
    const query = { ...DETAILS, bookingId: randomUUID() };
    await expectBadInputRefused(billing, routes.uploadInvoice, { as: pro, query, file: PDF });
    for (const wrong of [{ amountCents: -1 }, { amountCents: '' }, { date: '2027-02-30' }]) {
      expect((await desk.tryUpload(pro, wrong)).code).toBe('validation_failed');
    }
    const params = { id: (await desk.upload(pro, { number: 'B' })).id };
    const body = { ...query, number: 'C' };
    await expectBadInputRefused(billing, routes.editInvoice, { as: pro, params, body });
  });

  it('lists nothing when the file could not be stored', async () => {
    const storage = billing.running.app.get<Storage>(STORAGE);
    jest.spyOn(storage, 'put').mockRejectedValueOnce(new Error('The disk is full.'));
    expect((await desk.tryUpload(pro)).status).toBe(500);
    expect(await numbers()).toEqual([]);
    expect((await desk.tryUpload(pro)).status).toBe(201);
  });
});

describe('uploaded invoices', () => {
  it('are listed by date, a page at a time', async () => {
    for (const [number, day] of Object.entries({ B: '02', C: '03', A: '01' })) {
      await desk.upload(pro, { number, date: `2027-02-${day}` });
    }
    expect(await numbers()).toEqual(['C', 'B', 'A']);
    expect(await numbers({ page: 2, pageSize: 2 })).toEqual(['A']);
  });

  it('change only in what is sent', async () => {
    const invoice = await desk.upload(pro, { status: 'pending', bookingId: randomUUID() });
    await desk.upload(pro, { number: 'F-002' });
    const edit = (body: object): Promise<unknown> =>
      billing.call(routes.editInvoice, { as: pro, params: invoice, body });
    expect(await edit({})).toMatchObject({ body: invoice });
    expect(await edit({ status: 'paid' })).toMatchObject({ body: { ...invoice, status: 'paid' } });
    expect(await edit({ number: 'F-002' })).toMatchObject({ code: 'invoice_number_taken' });
  });

  it('do not exist for another establishment, and are closed to staff', async () => {
    const params = await desk.upload(pro);
    const other = await billing.tokens.professional();
    const staff = await billing.tokens.professional(pro);
    for (const route of [
      routes.downloadUploadedInvoice,
      routes.editInvoice,
      routes.deleteInvoice,
    ]) {
      expect((await billing.call(route, { as: other, params })).code).toBe('invoice_not_found');
      expect((await billing.call(route, { as: staff, params })).status).toBe(403);
    }
    expect((await billing.ok(routes.listUploadedInvoices, { as: other })).total).toBe(0);
  });

  it('are deleted with their file, which frees their number', async () => {
    await billing.ok(routes.deleteInvoice, { as: pro, params: await desk.upload(pro) });
    expect([await numbers(), desk.filesOf(pro)]).toEqual([[], []]);
    expect((await desk.tryUpload(pro)).status).toBe(201);
  });

  it('are kept for ten full years', async () => {
    await desk.upload(pro);
    const filesOn = async (day: string): Promise<number> => {
      billing.setClock(day);
      await billing.running.app.get(InvoiceStore).run();
      return desk.filesOf(pro).length;
    };
    expect([await filesOn('2037-12-31'), await filesOn('2038-01-02')]).toEqual([1, 0]);
    expect(await numbers()).toEqual([]);
  });
});
