import {
  adminAccountRoutes,
  adminAppointmentRoutes,
  adminProfessionalRoutes,
  adminServiceRoutes,
  deskRoutes,
  type Page,
  type ResponseOf,
} from '@belle-heure/contracts';
import { Dice } from '@belle-heure/demo-data';
import assert from 'node:assert/strict';
import { ADMIN_EMAIL } from '../data-set/model';
import type { Workload } from '../load/drive';
import type { Site } from '../load/site';
import { openDay } from './availability';

const OWNERS = 300;

/** A week of a salon's agenda, as its owner opens it. */
export async function agenda(site: Site): Promise<Workload> {
  const owners = await site.signInSome('professional', OWNERS);
  const dice = new Dice(2);
  return () => {
    const date = openDay(dice);
    return {
      path: `${deskRoutes.getAgendaDays.path}?span=week&date=${date}`,
      token: dice.pick(owners).token,
      check(reply) {
        const { days } = JSON.parse(reply) as ResponseOf<typeof deskRoutes.getAgendaDays>;
        assert(days.length === 7 && days.some((day) => day.date === date));
      },
    };
  };
}

/** The console's four large lists: a page, a filter or another order; or else a search by name. */
export async function adminLists(site: Site, use: 'browse' | 'search'): Promise<Workload> {
  const [admin] = await site.signIn([ADMIN_EMAIL]);
  const [people, salons] = await Promise.all([
    site.query<{ name: string }>(
      `SELECT first_name || ' ' || last_name AS name FROM booking.client ORDER BY md5(name_text) LIMIT 500`,
    ),
    site.query<{ name: string }>(
      'SELECT name FROM catalogue.establishment ORDER BY md5(slug) LIMIT 500',
    ),
  ]);
  const lists = [
    [adminAccountRoutes.listClientAccounts, 'direction=asc', people],
    [adminProfessionalRoutes.listProfessionals, 'direction=asc', salons],
    [adminServiceRoutes.listAdminServices, 'category=barbier', salons],
    [adminAppointmentRoutes.listAdminAppointments, 'status=confirmed&sort=startsAt', people],
  ] as const;
  const dice = new Dice(3);
  return () => {
    const [{ path }, filter, names] = dice.pick(lists);
    const typed = `search=${encodeURIComponent(dice.pick(names).name)}`;
    return {
      path: `${path}?${use === 'search' ? typed : dice.pick([`page=${1 + dice.roll(5)}`, filter])}`,
      token: admin?.token,
      check(reply) {
        const { items, total, pageSize } = JSON.parse(reply) as Page<unknown>;
        assert(total > 0 && items.length === Math.min(total, pageSize));
      },
    };
  };
}
