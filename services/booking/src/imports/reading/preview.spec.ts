import { importPreviewRoutes, MAX_IMPORT_BYTES } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import iconv from 'iconv-lite';
import { openSalon } from '../../../test/salon';
import { workbook } from '../../../test/workbook';
import { bookingService } from '../../definition';

const booking = serviceUnderTest(bookingService);
const route = importPreviewRoutes.previewImport;

let owner;
beforeAll(async () => ({ owner } = await openSalon(booking)));

const preview = (query: object, content: string | Buffer, more = {}) =>
  booking.call(route, { as: owner, query, file: Buffer.from(content), ...more });

describe('the preview of an import', () => {
  it('sees one client in three spellings of a phone, and another under another first name', async () => {
    const file = `Prénom;Nom;Téléphone
Zoé;Lœuillet;01 99 00 12 34
Zoé;Lœuillet;+33 (0)1 99 00 12 34
Zoé;Lœuillet;199001234
Noé;Lœuillet;01 99 00 12 34`;
    const before = await booking.contents();
    expect((await preview({ kind: 'clients' }, file)).body).toMatchObject({
      total: 2,
      counts: { rows: 4, accepted: 2, merged: 2, rejected: 0 },
      items: [
        { firstName: 'Zoé', phone: '+33199001234', mergedLines: [3, 4] },
        { firstName: 'Noé', phone: '+33199001234', mergedLines: [] },
      ],
    });
    expect(await booking.contents()).toEqual(before);
  });

  const VISIT =
    'Prénom;Nom;Date;Prestation;Durée;Prix\r\nZoé;Lœuillet;03/04/2027 10:00;Coupe;30;28,50';

  it.each([
    ['Windows-1252', 'text/csv; charset=utf-8', iconv.encode(VISIT, 'windows-1252')],
    ['UTF-8 with a BOM', 'text/plain', `\ufeff${VISIT}`],
    ['UTF-16', 'application/x-www-form-urlencoded', iconv.encode(VISIT, 'utf-16')],
    ['UTF-8', 'application/json', VISIT],
    ['a workbook', null, workbook({ A: VISIT.split('\r\n').map((line) => line.split(';')) })],
  ])('reads an appointment in %s, sent as %s', async (_, type, file) => {
    const headers = type ? { 'content-type': type } : {};
    expect((await preview({ kind: 'appointments' }, file, { headers })).body.items).toMatchObject([
      {
        firstName: 'Zoé',
        lastName: 'Lœuillet',
        startsAt: '2027-04-03T08:00:00.000Z',
        durationMinutes: 30,
        priceCents: 2850,
        services: [{ title: 'Coupe' }],
      },
    ]);
  });

  it('reads times in the salon’s own zone', async () => {
    const far = await openSalon(booking, { establishment: { timeZone: 'Indian/Reunion' } });
    const { body } = await preview({ kind: 'appointments' }, VISIT, { as: far.owner });
    expect(body.items[0].startsAt).toBe('2027-04-03T06:00:00.000Z');
  });

  it('pages through a large file, or through its problems', async () => {
    const rows = Array.from(
      { length: 20_000 },
      (_, n) => `${n % 5000 ? `Zoé ${n}` : ''};${n === 7 ? '01' : '0199001234'}`,
    );
    const file = `Prénom;Tél\n${rows.join('\n')}`;
    expect((await preview({ kind: 'clients', page: 3, pageSize: 2 }, file)).body).toMatchObject({
      total: 20_000,
      counts: { accepted: 19_996, rejected: 4, withWarnings: 1 },
      items: [{ line: 6 }, { line: 7 }],
    });
    const start = file.split('\n', 20).join('\n');
    const shown = async (query) => (await preview({ kind: 'clients', ...query }, start)).body;
    expect(await shown({ show: 'warnings' })).toMatchObject({ total: 1, items: [{ line: 9 }] });
    expect(await shown({ show: 'rejected' })).toMatchObject({
      total: 1,
      items: [{ line: 2, cells: ['', '0199001234'] }],
    });
    expect(await shown({ page: 2 })).toMatchObject({ total: 19, items: [] });
  });

  it.each([
    [400, 'validation_failed', {}, VISIT],
    [400, 'validation_failed', { kind: 'clients', mapping: 'constructor' }, VISIT],
    [422, 'empty_file', { kind: 'clients' }, ''],
    [422, 'unsupported_file', { kind: 'clients' }, '%PDF-1.7'],
  ])('answers %i %s (%#)', async (status, code, query, file) => {
    expect(await preview(query, file)).toMatchObject({ status, code });
  });

  it('refuses a file past the limit, and says what to do', async () => {
    expect(await preview({ kind: 'clients' }, Buffer.alloc(MAX_IMPORT_BYTES + 1))).toMatchObject({
      status: 413,
      body: { detail: expect.stringContaining('20 Mo') },
    });
  });
});
