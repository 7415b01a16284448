import type { CalendarFeed } from '@belle-heure/contracts';
import { once } from './once';
import { ANYONE, ITS_TEAM, OK, refused, TEAMS, type Outcomes } from './outcomes';
import { claimsOf } from './people';
import type { Scene } from './scene';
import type { Request, Table } from './table';

/** The request is about the owner's own calendars, which staff do not manage. */
const ITS_OWNER_ALONE: Outcomes = [401, 403, 403, OK, 404, 404, 403];

const file = 'BEGIN:VCALENDAR\r\nEND:VCALENDAR\r\n';

/** The staff member's, whose calendars they and their owner manage. */
const colleague = ({ callers }: Scene): { staffId: string } => ({
  staffId: claimsOf(callers.staff!).staff_id,
});

const newCalendar = (scene: Scene, query = colleague(scene)): Promise<{ id: string }> =>
  scene.upload('POST /api/booking/pro/calendars/files', { query, file });

const shared = once(newCalendar);

const onCalendar =
  (request: Request) =>
  async (scene: Scene): Promise<Request> => ({
    at: (await shared(scene)).id,
    ...request,
  });

export const CALENDARS: Table = {
  'GET /api/booking/pro/calendars': TEAMS,
  'POST /api/booking/pro/calendar-feeds': [ITS_TEAM, (scene) => ({ body: colleague(scene) })],
  'GET /api/booking/calendar-feed.ics': [
    ANYONE,
    async (scene) => {
      const { url } = await scene.asOwner<CalendarFeed>(
        'POST /api/booking/pro/calendar-feeds',
        colleague(scene),
      );
      return { query: Object.fromEntries(new URL(url).searchParams) };
    },
  ],
  'DELETE /api/booking/pro/calendar-feeds/{id}': [
    ITS_OWNER_ALONE,
    ({ staffId }) => ({ at: staffId }),
  ],
  // Not an address at all, so that nothing could be fetched.
  'POST /api/booking/pro/calendars/addresses': [
    refused(ITS_TEAM, 'unreadable_calendar'),
    (scene) => ({ body: { ...colleague(scene), address: 'pas une adresse' } }),
  ],
  'POST /api/booking/pro/calendars/files': [
    ITS_TEAM,
    (scene) => ({ query: colleague(scene), file }),
  ],
  'PUT /api/booking/pro/calendars/{id}/file': [ITS_TEAM, onCalendar({ file })],
  'POST /api/booking/pro/calendars/{id}/refresh': [ITS_TEAM, onCalendar({})],
  'PATCH /api/booking/pro/calendars/{id}': [ITS_TEAM, onCalendar({ body: { countAllDay: true } })],
  'DELETE /api/booking/pro/calendars/{id}': [
    ITS_OWNER_ALONE,
    async (scene) => ({ at: (await newCalendar(scene, { staffId: scene.staffId })).id }),
  ],
};
