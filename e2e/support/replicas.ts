import { tableContents, withConnection } from '@belle-heure/local-database';
import { rebuildReplicas, type Stack, type TaskOptions } from '@belle-heure/stack';
import { expect } from '@playwright/test';
import { dirname } from 'node:path';
import { Mailbox } from './mailbox';

const REPLICAS = /_replica$|^catalogue\.placement$/;
/** What a repeated side effect would write to. */
const EFFECTS =
  /^(messaging\.notification|booking\.(booking|client|loyalty).*|billing\.(payment|placement_order)|catalogue\.(review|service|establishment)|identity\.(account|provider|session))$/;

/** The three ways for a row to be wrong, in turn. */
const DAMAGE = [
  (table: string) => `DELETE FROM ${table}`,
  (table: string) => `UPDATE ${table} SET state = '{}' WHERE state IS NOT NULL`,
  (table: string) => `UPDATE ${table} SET state = NULL, version = version - 1`,
];

const OWN_DAMAGE: Record<string, string> = {
  // Its views and clicks are catalogue's own, and would go with its rows.
  'catalogue.placement': `UPDATE catalogue.placement SET target = 'wrong'`,
  // A closed establishment has no owner left to say whether they are suspended.
  'catalogue.suspension_replica': `DELETE FROM catalogue.suspension_replica s
    WHERE NOT EXISTS (SELECT FROM catalogue.erased_account WHERE provider_id = s.id)`,
};

/** Leaves out tombstones, which a lost table cannot get back. */
async function livingRows({ databaseUrl }: Stack): Promise<Record<string, string[]>> {
  const tables = Object.entries(await tableContents(databaseUrl, REPLICAS));
  return Object.fromEntries(
    tables.map(([name, rows]) => [name, rows.filter((row) => !row.includes('"state": null'))]),
  );
}

function expectSameRows(after: Record<string, string[]>, before: typeof after): void {
  for (const [table, rows] of Object.entries(before)) {
    // An owner's own seat is announced only once it changes.
    const expected = table === 'identity.staff_replica' ? expect.arrayContaining(rows) : rows;
    expect(after[table], table).toEqual(expected);
  }
}

/** Has every owner publish its state again: a replica that had missed anything would change. */
export async function expectReplicasToMatchOwners(stack: Stack): Promise<void> {
  const before = await livingRows(stack);
  await rebuildReplicas({ dataDir: dirname(stack.logsFolder) }, { wait: true });
  await stack.settle();
  expectSameRows(await livingRows(stack), before);
}

/** Damages every replica and rebuilds it: it ends as it was, and nothing else moves. */
export async function expectRebuildToRepair(stack: Stack, options: TaskOptions): Promise<void> {
  const sql = (text: string) => withConnection(stack.databaseUrl, (client) => client.query(text));
  // A completed visit's invitation to review leaves at booking's next sweep.
  const uninvited = 'SELECT FROM booking.booking WHERE invitation_due_at IS NOT NULL';
  await expect.poll(async () => (await sql(uninvited)).rowCount, { timeout: 30_000 }).toBe(0);
  await stack.settle();
  const waiting = `SELECT FROM messaging.notification WHERE status = 'waiting'`;
  await expect.poll(async () => (await sql(waiting)).rowCount).toBe(0);
  const before = await livingRows(stack);
  const effects = await tableContents(stack.databaseUrl, EFFECTS);
  const messages = await new Mailbox(stack).messages();
  expect(Object.keys(before).filter((table) => before[table]!.length === 0)).toEqual([]);

  const tables = Object.keys(before).sort();
  for (const [index, table] of tables.entries()) {
    await sql(OWN_DAMAGE[table] ?? DAMAGE[index % DAMAGE.length]!(table));
  }
  await rebuildReplicas(options, { wait: true });
  await stack.settle();

  expectSameRows(await livingRows(stack), before);
  expect(await tableContents(stack.databaseUrl, EFFECTS)).toEqual(effects);
  expect(await new Mailbox(stack).messages()).toEqual(messages);
}
