import { MAX_COUNTED_ROWS, MAX_EXPORTED_ROWS } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { adminPage, AuditLog, createAuditTable, csvEuros, csvInstant, whereFound } from '..';
import { sampleService } from '../../test/sample-service';

const sample = serviceUnderTest(sampleService);
const admin = { accountId: randomUUID(), username: 'Aurélie' };
const log = () => sample.running.app.get(AuditLog);
const ROWS = MAX_EXPORTED_ROWS + 1;

beforeAll(() =>
  sample.sql(`${createAuditTable('sample')}
    CREATE TABLE sample.thing AS
      SELECT n AS id, 'chose ' || (n % 1000) || ' ete' AS name FROM generate_series(1, ${ROWS}) n;
    ANALYZE sample.thing`),
);

const things = (search, direction = 'asc') => ({
  rows: whereFound(
    sample.dataSource.createQueryBuilder().from('sample.thing', 't'),
    'name',
    search,
  ),
  orderBy: 't.name',
  direction,
  describe: (ids) => sample.sql('SELECT * FROM sample.thing WHERE id = ANY ($1)', [ids]),
});
const exported = async (list, columns) =>
  String(await buffer((await log().export(admin, 'Choses', list, columns)).getStream()));

describe('a list', () => {
  it('pages in a stable order, whatever the accents and case of the search', async () => {
    const page = await adminPage(things('ÉTÉ, 999', 'desc'), { page: 2, pageSize: 2 });
    expect(page).toMatchObject({ total: 100, approximate: false });
    expect(page.items.map(({ id }) => id)).toEqual([97_999, 96_999]);
  });

  it('takes wildcards as text', async () => {
    expect((await adminPage(things('%'), { page: 1, pageSize: 10 })).total).toBe(0);
  });

  it('estimates a total that would be slow to count', async () => {
    const { total, approximate } = await adminPage(things(), { page: 1, pageSize: 10 });
    expect(approximate).toBe(true);
    expect(total).toBeGreaterThan(MAX_COUNTED_ROWS * 9);
  });
});

describe('an export', () => {
  it('opens in French Excel, and keeps formulas as text', async () => {
    const file = await exported(things('999'), {
      Numéro: ({ id }) => id,
      Nom: () => '=1+1',
      Note: () => 'un "mot";\ndeux',
      Prix: () => csvEuros(3490),
      Date: () => csvInstant('2027-04-03T08:00:00Z', 'Europe/Paris'),
      Vérifié: () => true,
    });
    expect(file.split('\r\n').slice(0, 2)).toEqual([
      '\ufeffNuméro;Nom;Note;Prix;Date;Vérifié',
      `999;'=1+1;"un ""mot"";\ndeux";34,90;03/04/2027 10:00;Oui`,
    ]);
  });

  it('holds every row of a long list, and refuses one past the limit', async () => {
    const file = await exported(things('99'), { Numéro: ({ id }) => id });
    expect(new Set(file.trim().split('\r\n').slice(1)).size).toBe(1900);
    await expect(exported(things(), {})).rejects.toMatchObject({ code: 'export_too_large' });
  });
});

describe('the audit log', () => {
  const entry = { action: 'service.published', subject: 'Coupe', reason: 'Vérifié à la main' };
  const found = async (query) => (await log().list({ page: 1, pageSize: 10, ...query })).items;

  it('keeps an entry only if its action is kept', async () => {
    const [kept, lost] = [randomUUID(), randomUUID()];
    const act = (targetId, outcome) =>
      sample.dataSource.transaction(async (manager) => {
        await log().record(manager, admin, { ...entry, targetId });
        return outcome();
      });
    await act(kept, () => undefined);
    await expect(act(lost, () => Promise.reject(new Error('Undone')))).rejects.toThrow('Undone');
    expect(await found({ search: 'aurelie verifie' })).toMatchObject([
      { ...entry, targetId: kept, adminId: admin.accountId, adminName: 'Aurélie' },
    ]);
  });

  it.each([
    `UPDATE sample.audit_entry SET reason = NULL`,
    'DELETE FROM sample.audit_entry',
    'TRUNCATE sample.audit_entry',
  ])('refuses %s', async (statement) => {
    await expect(sample.sql(statement)).rejects.toThrow('cannot be changed');
  });
});
