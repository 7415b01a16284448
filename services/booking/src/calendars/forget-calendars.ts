import type { EntityManager } from 'typeorm';
import { wakeLine } from '../waiting-list/waiting-line';
import { Feed, OutsideCalendarRow } from './calendar.entities';

/** For someone who is taken off a locked agenda. Busy ranges go with their calendar. */
export async function forgetCalendarsOf(manager: EntityManager, staffId: string): Promise<void> {
  await manager.delete(Feed, { staffId });
  await manager.delete(OutsideCalendarRow, { staffId });
}

/**
 * For an account that has lost its access. Its holder could otherwise go on reading the agenda, and
 * could not stop us from reading theirs. The feed ends whoever made it, since they have seen it.
 */
export async function endCalendarAccess(
  manager: EntityManager,
  accountId: string,
  staffId: string | null = null,
): Promise<void> {
  const [agenda] = await manager.query<{ id: string }[]>(
    `SELECT id FROM booking.agenda
     WHERE id IN (SELECT provider_id FROM booking.staff WHERE id = $1) FOR NO KEY UPDATE`,
    [staffId],
  );
  await manager.delete(Feed, { createdBy: accountId });
  if (staffId) await manager.delete(Feed, { staffId });
  await manager.delete(OutsideCalendarRow, { createdBy: accountId });
  if (agenda) await wakeLine(manager, agenda.id);
}
