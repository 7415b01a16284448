import type { EntityManager } from 'typeorm';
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
  await manager.query(
    `SELECT FROM booking.agenda
     WHERE id IN (SELECT provider_id FROM booking.staff WHERE id = $1) FOR NO KEY UPDATE`,
    [staffId],
  );
  await manager.delete(Feed, { createdBy: accountId });
  if (staffId) await manager.delete(Feed, { staffId });
  await manager.delete(OutsideCalendarRow, { createdBy: accountId });
}
