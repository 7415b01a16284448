import type { ImportKind, ImportRow } from '@belle-heure/contracts';
import { insertRows } from '../../bulk-writes';
import type { RunSettings } from '../import-run.entity';
import { Batch, Rejection } from '../import.entities';
import type { Step } from '../step';
import { foldName } from '../survey';
import { Journal } from './journal';
import { storeAppointments } from './store-appointments';
import { storeClients } from './store-clients';
import { storeLoyalty } from './store-loyalty';
import { storeServices } from './store-services';
import type { Storer, Storing } from './storer';

const STORERS: { [Kind in ImportKind]: Storer<Kind> } = {
  clients: storeClients,
  services: storeServices,
  appointments: storeAppointments,
  loyalty: storeLoyalty,
};

function storingOf(step: Step, settings: RunSettings): Storing {
  const team = new Set(step.agenda.salon.staff.map(({ id }) => id));
  const staff = new Map(settings.staff.filter(([, id]) => team.has(id)));
  const staffIdOf: Storing['staffIdOf'] = (name) => (name ? staff.get(foldName(name)) : undefined);
  return { ...step, settings, staffIdOf, journal: new Journal(step) };
}

// Statistics lag behind the tables that an import fills. PostgreSQL would scan one that it believes
// small, or spend longer compiling a look-up than running it.
const PLAN_FOR_LOOK_UPS = `SELECT set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`;

/** Resolves to whether there may be another. */
export async function storeNextBatch(step: Step): Promise<boolean> {
  const { manager } = step.agenda;
  const { id: importId, kind, counts, settings } = step.run;
  const batch = await manager.findOne(Batch, { where: { importId }, order: { position: 'ASC' } });
  if (!batch || !settings) return false;
  await manager.query(PLAN_FOR_LOOK_UPS);
  const rows = JSON.parse(batch.rows) as ImportRow[];
  const accepted = rows.filter((row) => row.rejection === null);
  const refused = rows.filter((row) => row.rejection !== null);

  const storing = storingOf(step, settings);
  const outcomes = await (STORERS[kind] as Storer<ImportKind>)(storing, accepted);
  await storing.journal.save();
  for (const [index, row] of accepted.entries()) {
    const outcome = outcomes[index] ?? 'unchanged';
    if (typeof outcome === 'string') counts[outcome]++;
    else refused.push({ ...row, ...outcome });
    counts.unchanged += row.mergedLines.length;
  }
  counts.rejected += refused.length;
  const rejections = refused.map(({ line, rejection: reason, cells }) => ({
    importId,
    line,
    content: JSON.stringify({ reason, cells }),
  }));
  await insertRows(manager, Rejection, rejections);
  await manager.delete(Batch, { importId, position: batch.position });
  return true;
}
