import type { EntityManager } from 'typeorm';

/** Takes turns over one e-mail address until the transaction ends. It may have no row to lock. */
export async function lockAddress(manager: EntityManager, email: string): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [`mail ${email}`]);
}
