import { IMPORTED_THINGS, type ImportRun, type ImportTally } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { Run, type Undoing } from './import-run.entity';

export function importNotFound(): ApiError {
  return new ApiError(404, 'import_not_found', 'Cet import n’existe pas ou plus.');
}

export async function findRun(
  manager: EntityManager,
  providerId: string,
  id: string,
): Promise<Run> {
  const run = await manager.findOneBy(Run, { id, providerId });
  if (!run) throw importNotFound();
  return run;
}

function toTally(counts: Undoing['kept']): ImportTally {
  return IMPORTED_THINGS.map((thing) => ({ thing, count: counts[thing] ?? 0 })).filter(
    ({ count }) => count > 0,
  );
}

export function toImportRun(run: Run): ImportRun {
  const { id, kind, fileName, status, rows, counts, undo } = run;
  const handled = counts.added + counts.completed + counts.unchanged + counts.rejected;
  return {
    id,
    kind,
    fileName,
    status,
    rows,
    progress: undo ? { done: undo.done, total: undo.total } : { done: handled, total: rows },
    counts,
    reminders: run.settings?.reminders ?? false,
    undo: undo && { removed: toTally(undo.removed), kept: toTally(undo.kept) },
    createdAt: run.createdAt.toISOString(),
  };
}
