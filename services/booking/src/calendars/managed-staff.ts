import type { Professional } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { staffNotFound } from '../refusals';
import { Staff } from '../staff/staff.entity';

/** An owner manages everyone's calendars, and a staff member their own. */
export function manages(pro: Professional, staffId: string): boolean {
  return pro.providerRole === 'owner' || pro.staffId === staffId;
}

export async function requireManaged(
  manager: EntityManager,
  pro: Professional,
  id: string,
): Promise<void> {
  const member = { id, providerId: pro.providerId, active: true };
  if (!manages(pro, id) || !(await manager.existsBy(Staff, member))) throw staffNotFound();
}
