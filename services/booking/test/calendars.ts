import { calendarRoutes as routes } from '@belle-heure/contracts';
import type { TestService } from '@belle-heure/testing';
import { calendar } from './calendar-files';
import { openDesk } from './desk';

/** The salon of `openDesk`, where B has an account. Unless told otherwise, the owner acts on A. */
export async function openCalendars(booking: TestService, options = {}) {
  const desk = await openDesk(booking, options);
  const { owner, a, b } = desk;
  const colleague = await booking.tokens.user({
    role: 'professional',
    provider_id: desk.id,
    provider_role: 'staff',
    staff_id: b,
  });

  async function members(as = owner) {
    return (await booking.ok(routes.listCalendars, { as })).members;
  }

  return {
    ...desk,
    colleague,
    members,
    calendars: async () => (await members())[0].calendars,
    upload: (events: string[], { as = owner, ...query } = {}) =>
      booking.call(routes.addCalendarByFile, {
        as,
        query: { staffId: a, ...query },
        file: Buffer.from(calendar(events)),
      }),
    follow: (address: string, { as = owner, ...body } = {}) =>
      booking.call(routes.addCalendarByAddress, { as, body: { staffId: a, address, ...body } }),
    /** The token of a new feed. */
    async publish(staffId = a, as = owner) {
      const { url } = await booking.ok(routes.createCalendarFeed, { as, body: { staffId } });
      return new URL(url).searchParams.get('token');
    },
  };
}
