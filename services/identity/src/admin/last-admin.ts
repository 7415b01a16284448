import { ApiError } from '@belle-heure/service-kit';
import { IsNull, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account.entity';

/**
 * Refuses to let the last admin who can sign in be suspended or deleted. Call it first in the
 * transaction, before locking the account: two admins who remove each other then take turns.
 */
export async function keepAnAdmin(manager: EntityManager, leavingId: string): Promise<void> {
  if (!(await manager.existsBy(Account, { id: leavingId, role: 'admin' }))) return;
  const active = await manager.find(Account, {
    select: { id: true },
    where: { role: 'admin', suspendedAt: IsNull() },
    order: { id: 'ASC' },
    lock: { mode: 'for_no_key_update' },
  });
  if (active.some(({ id }) => id !== leavingId)) return;
  const message =
    'Ce compte est le dernier administrateur : il ne peut être ni suspendu ni supprimé.';
  throw new ApiError(409, 'last_admin', message);
}
