import { IMPORTED_THINGS } from '@belle-heure/contracts';
import { Any, MoreThan } from 'typeorm';
import type { LockedFile } from '../../clients/client-file';
import type { Run } from '../import-run.entity';
import { Batch, Mark, Rejection } from '../import.entities';
import type { Step } from '../step';
import { undoAppointments, undoServices, undoStaff } from './undo-agenda';
import { undoClients, undoDetails, undoEntries, undoNotes } from './undo-records';
import { targetsOf, type Undoer } from './undoer';

const UNDO_STEPS = [...IMPORTED_THINGS, 'link'] as const;

const UNDOERS: Record<Mark['thing'], Undoer> = {
  appointment: undoAppointments,
  entry: undoEntries,
  note: undoNotes,
  detail: undoDetails,
  client: undoClients,
  service: undoServices,
  staff: undoStaff,
  link: () => Promise.resolve([]),
};

/** Also for an import that was undone before: what was kept then may be free by now. */
export async function beginUndoing({ manager, now }: LockedFile, run: Run): Promise<void> {
  const own = { importId: run.id };
  await manager.delete(Batch, own);
  await manager.delete(Rejection, own);
  const total = await manager.countBy(Mark, own);
  run.undo = { step: 0, after: null, done: 0, total, removed: run.undo?.removed ?? {}, kept: {} };
  const queued = { status: 'undoing', queuedAt: now, failures: 0, retryAt: null };
  await manager.save(Object.assign(run, queued));
}

/** Resolves to whether there may be another. */
export async function undoNextBatch(step: Step): Promise<boolean> {
  const { manager } = step.agenda;
  const { id: importId, undo } = step.run;
  const thing = undo && UNDO_STEPS[undo.step];
  if (!undo || !thing) return false;
  const take = thing === 'service' ? 25 : 250;
  const marks = await manager.find(Mark, {
    where: { importId, thing, ...(undo.after && { key: MoreThan(undo.after) }) },
    order: { key: 'ASC' },
    take,
  });
  undo.after = marks[take - 1]?.key ?? null;
  if (undo.after === null) undo.step++;
  if (marks.length === 0) return true;

  const kept = await UNDOERS[thing](step, marks);
  const gone = marks.filter((mark) => !kept.includes(mark));
  await manager.delete(Mark, { key: Any(gone.map(({ key }) => key)) });
  undo.done += marks.length;
  if (thing === 'link') return true;
  // Other rows, of any import, that led to what is gone must be free to bring it back.
  if (thing !== 'detail') await manager.delete(Mark, { targetId: Any(targetsOf(gone)) });
  undo.removed[thing] = (undo.removed[thing] ?? 0) + gone.length;
  undo.kept[thing] = (undo.kept[thing] ?? 0) + kept.length;
  return true;
}
