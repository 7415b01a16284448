import { withPreparedStatements } from '@belle-heure/service-kit';
import type { DataSource, EntityManager } from 'typeorm';

/**
 * Runs a write to an agenda, alone. The exclusion constraint would stop a double booking without
 * this lock, but racing writers would deadlock on it, and forced ranges are outside it.
 */
export function withAgendaLock<Result>(
  dataSource: DataSource,
  providerId: string,
  write: (manager: EntityManager) => Promise<Result>,
): Promise<Result> {
  return dataSource.transaction((manager) =>
    withPreparedStatements(manager, async () => {
      await lockAgenda(manager, providerId);
      return write(manager);
    }),
  );
}

/** The same lock, for a transaction that has begun and has written nothing yet. */
export async function lockAgenda(manager: EntityManager, providerId: string): Promise<void> {
  await manager.query('SELECT FROM booking.agenda WHERE id = $1 FOR NO KEY UPDATE', [providerId]);
}
