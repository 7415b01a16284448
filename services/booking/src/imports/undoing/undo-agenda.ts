import { Any } from 'typeorm';
import { HOUR_MS } from '../../availability/ranges';
import { Booking } from '../../bookings/booking.entity';
import { Staff } from '../../staff/staff.entity';
import { SentService } from '../import.entities';
import { loadMenu } from '../menu';
import { findReferenced, targetsOf, type Undoer } from './undoer';

/** Within this of its start, a booking's reminder may be waiting to leave. */
const REMINDED_MS = 24 * HOUR_MS;

export const undoAppointments: Undoer = async ({ agenda, events }, marks) => {
  const { manager, now } = agenda;
  const bookings = await manager.find(Booking, {
    select: { id: true, version: true, silent: true, startsAt: true },
    where: { id: Any(targetsOf(marks)) },
  });
  const untouched = bookings.filter(({ version }) => version === 1);
  await manager.delete(Booking, { id: Any(untouched.map(({ id }) => id)) });
  const announced = new Set(targetsOf(marks.filter(({ facts }) => facts.announced)));
  for (const { id, silent, startsAt } of untouched) {
    const reminded = !silent && startsAt > now && +startsAt - +now <= REMINDED_MS;
    if (!announced.has(id) && !reminded) continue;
    await events.publish(manager, 'booking.booking.changed', { id, version: 2, state: null });
  }
  const changed = new Set(bookings.filter(({ version }) => version > 1).map(({ id }) => id));
  return marks.filter(({ targetId }) => changed.has(targetId));
};

export const undoServices: Undoer = async ({ agenda, events }, marks) => {
  const { manager, salon } = agenda;
  const booked = await manager.query<{ id: string }[]>(
    `SELECT DISTINCT line ->> 'serviceId' AS id
     FROM booking.booking, jsonb_array_elements(lines) AS line WHERE provider_id = $1`,
    [salon.id],
  );
  const edited = (await loadMenu(manager, salon.id)).filter(({ version }) => version > 1);
  const needed = new Set([...booked, ...edited].map(({ id }) => id));
  const unused = { id: Any(targetsOf(marks).filter((id) => !needed.has(id))) };
  await manager.update(SentService, unused, { withdrawn: true });
  for (const service of await manager.findBy(SentService, unused)) {
    await events.publish(manager, 'booking.service.imported', { ...service });
  }
  return marks.filter(({ targetId }) => needed.has(targetId));
};

export const undoStaff: Undoer = async ({ agenda, events }, marks) => {
  const { manager, salon } = agenda;
  const providerId = salon.id;
  const ids = targetsOf(marks);
  const needed = await findReferenced(manager, Staff, ids);
  for (const service of await loadMenu(manager, providerId)) {
    for (const id of service.staffIds ?? []) needed.add(id);
  }
  const authors = await manager.query<{ id: string }[]>(
    `SELECT DISTINCT n.staff_id AS id FROM booking.client_note n
     JOIN booking.client c ON c.id = n.client_id WHERE c.provider_id = $1 AND n.staff_id = ANY ($2)`,
    [providerId, ids],
  );
  for (const { id } of authors) needed.add(id);
  const team = await manager.findBy(Staff, { providerId });
  for (const { id, version } of team) if (version > 1 || !ids.includes(id)) needed.add(id);
  // A team always has someone who takes bookings.
  const active = team.filter((member) => member.active);
  if (active[0] && !active.some(({ id }) => needed.has(id))) needed.add(active[0].id);

  for (const id of ids.filter((one) => !needed.has(one))) {
    await manager.delete(Staff, { id });
    // Unlike a tombstone, this ends any invitation or access that they were given.
    const state = { providerId, active: false };
    await events.publish(manager, 'booking.staff.changed', { id, version: 2, state });
  }
  return marks.filter(({ targetId }) => needed.has(targetId));
};
