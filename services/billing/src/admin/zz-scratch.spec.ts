import { writeFileSync } from 'node:fs';
import { serviceUnderTest } from '@belle-heure/testing';
import { billingService } from '../definition';
import { AdminPayments } from './admin-payments';
import { AdminInvoices } from './admin-invoices';
const b = serviceUnderTest(billingService);
it('measures', async () => {
  await b.sql(`INSERT INTO billing.provider_names SELECT md5(n::text)::uuid,null,'x','u','f', (CASE WHEN n%2=0 THEN 'salon ' ELSE 'atelier ' END)||substr(md5('a'||n),1,10) FROM generate_series(0,9999) n;
   INSERT INTO billing.customer (provider_id,stripe_id,details_digest,reconcile_at) SELECT id,id,'','2099-01-01' FROM billing.provider_names`);
  for (let i = 0; i < 10; i++) {
    const g = `generate_series(${i * 30000 + 1},${(i + 1) * 30000}) n`;
    await b.sql(
      `INSERT INTO billing.payment (id,provider_id,kind,offer,status,number,number_key,amount_cents,vat_cents,due_cents,issued_at) SELECT 'in_'||n, md5((n%10000)::text)::uuid, CASE WHEN n%20=0 THEN 'placement' ELSE 'subscription' END,'monthly',CASE WHEN n%500=0 THEN 'open' ELSE 'paid' END,'BH-'||n,'bh'||n,2900+n%3*590,0,0,'2024-01-01'::timestamptz+n*interval '5 min' FROM ${g}`,
    );
    await b.sql(
      `INSERT INTO billing.invoice SELECT gen_random_uuid(), md5((n%10000)::text)::uuid,null,'F'||n,'2024-01-01'::date+n/300,n%9000,CASE WHEN n%500=0 THEN 'pending' ELSE 'paid' END,'pdf',1,true,now(),'2099-01-01','f'||n FROM ${g}`,
    );
  }
  await b.sql('VACUUM ANALYZE billing.payment, billing.invoice, billing.provider_names');
  const [{ one }] = await b.sql(`select substr(md5('a77'),1,10) one`);
  let out = '';
  for (const S of [AdminPayments, AdminInvoices])
    for (const q of [
      {},
      { sort: 'amount' },
      { page: 1000 },
      { status: 'pending' },
      { from: '2025-01-01', to: '2025-01-31', sort: 'amount' },
      { search: one },
      { search: '123456' },
      { search: 'salon' },
      { search: 'zz' },
    ]) {
      const s = b.running.app.get(S),
        query = { sort: 'date', direction: 'desc', page: 1, pageSize: 10, ...q };
      await s.list(query);
      const t = performance.now();
      const p = await s.list(query);
      const ms = performance.now() - t;
      const l = await s.found(query);
      const [sql, params] = l.rows
        .select(l.rows.alias + '.id')
        .orderBy(l.orderBy, 'DESC')
        .addOrderBy(l.rows.alias + '.id', 'DESC')
        .offset((query.page - 1) * 10)
        .limit(10)
        .getQueryAndParameters();
      const plan = (await b.sql('EXPLAIN ANALYZE ' + sql, params))
        .map((r) => r['QUERY PLAN'])
        .join('\n');
      out += `${S.name} ${JSON.stringify(q)} total ${p.total} whole ${ms.toFixed(0)}ms ${plan.match(/Execution Time.*/)[0]} ${plan.match(/Seq Scan|\w+_idx/g)}\n`;
    }
  writeFileSync('/tmp/money-perf.txt', out);
}, 200000);
