import { z } from 'zod';
import { clearable, idParams, idSchema, line, requiredLine } from '../http/fields';
import { route } from '../http/route';
import {
  CALENDAR_TOO_HEAVY,
  MAX_CALENDAR_BYTES,
  MAX_CALENDAR_NAME_LENGTH,
} from './calendar-options';

const feedSchema = z.object({
  url: z.string().describe('A secret: whoever has it reads that person’s bookings'),
  createdAt: z.iso.datetime(),
});
export type CalendarFeed = z.infer<typeof feedSchema>;

const outsideCalendarSchema = z.object({
  id: idSchema,
  name: z.string(),
  host: z.string().nullable().describe('All that is shown of its address. Null for a file'),
  countAllDay: z.boolean(),
  readAt: z.iso.datetime().describe('When the copy in use was read'),
  failure: z
    .object({ at: z.iso.datetime(), message: z.string() })
    .nullable()
    .describe('Of the last attempt. The last good copy still blocks slots'),
  warnings: z.array(z.string()).describe('In French: what was left out or assumed'),
  busyCount: z.int().describe('Busy times still to come'),
  clashCount: z.int().describe('Coming bookings that lie on one of them, and are kept'),
});
export type OutsideCalendar = z.infer<typeof outsideCalendarSchema>;

const memberCalendarsSchema = z.object({
  staffId: idSchema,
  name: z.string(),
  feed: feedSchema.nullable(),
  calendars: z.array(outsideCalendarSchema),
});
export type MemberCalendars = z.infer<typeof memberCalendarsSchema>;

const ALL_DAY = 'Whether all-day events block even when marked as free';
const target = { staffId: idSchema, name: clearable(line(MAX_CALENDAR_NAME_LENGTH)).optional() };
const upload = {
  types: ['text/calendar'],
  maxBytes: MAX_CALENDAR_BYTES,
  tooLarge: CALENDAR_TOO_HEAVY,
};

const NO_MEMBER = { 404: ['staff_not_found'] };
const NO_CALENDAR = { 404: ['calendar_not_found'] };
const READING = {
  409: ['calendar_changed', 'establishment_not_ready'],
  422: ['unreadable_calendar'],
  429: ['too_many_readings', 'too_many_uploads'],
};
const ADDING = { ...NO_MEMBER, ...READING, 409: ['too_many_calendars', 'establishment_not_ready'] };

/** An owner manages everyone's calendars, and a staff member their own. */
export const calendarRoutes = {
  readCalendarFeed: route({
    method: 'GET',
    path: '/api/booking/calendar-feed.ics',
    summary: 'One staff member’s bookings and blocks, for a calendar application',
    access: 'public',
    query: z.object({ token: requiredLine(200).describe('In the query, which is never logged') }),
    download: 'text/calendar',
    personal: true,
    errors: { 404: ['feed_not_found'] },
  }),
  listCalendars: route({
    method: 'GET',
    path: '/api/booking/pro/calendars',
    summary: 'The feed and outside calendars of each active staff member that the caller manages',
    access: 'team',
    response: z.object({ timeZone: z.string(), members: z.array(memberCalendarsSchema) }),
    errors: { 409: ['establishment_not_ready'] },
  }),
  createCalendarFeed: route({
    method: 'POST',
    path: '/api/booking/pro/calendar-feeds',
    summary: 'Give a staff member a feed. Any earlier address of theirs stops working',
    access: 'team',
    body: z.object({ staffId: idSchema }),
    status: 201,
    response: feedSchema,
    errors: NO_MEMBER,
  }),
  revokeCalendarFeed: route({
    method: 'DELETE',
    path: '/api/booking/pro/calendar-feeds/:id',
    summary: 'End the feed of the staff member who has this id',
    access: 'team',
    params: idParams,
    errors: NO_MEMBER,
  }),
  addCalendarByAddress: route({
    method: 'POST',
    path: '/api/booking/pro/calendars/addresses',
    summary: 'Follow an outside calendar. It is read at once, and kept only if that succeeds',
    access: 'team',
    body: z.object({
      ...target,
      address: requiredLine(2000, 'Veuillez coller l’adresse de l’agenda.').describe(
        'https or webcal, on a public host',
      ),
      countAllDay: z.boolean().default(false).describe(ALL_DAY),
    }),
    status: 201,
    response: outsideCalendarSchema,
    errors: ADDING,
  }),
  addCalendarByFile: route({
    method: 'POST',
    path: '/api/booking/pro/calendars/files',
    summary: 'Block the busy times of an iCalendar file',
    access: 'team',
    query: z.object({ ...target, countAllDay: z.stringbool().optional().describe(ALL_DAY) }),
    upload,
    status: 201,
    response: outsideCalendarSchema,
    errors: ADDING,
  }),
  replaceCalendarFile: route({
    method: 'PUT',
    path: '/api/booking/pro/calendars/:id/file',
    summary: 'Replace the file of an outside calendar by a newer one',
    access: 'team',
    params: idParams,
    upload,
    response: outsideCalendarSchema,
    errors: { ...NO_CALENDAR, ...READING },
  }),
  refreshCalendar: route({
    method: 'POST',
    path: '/api/booking/pro/calendars/:id/refresh',
    summary: 'Read an outside calendar now. If that fails, the reply has its `failure`',
    access: 'team',
    params: idParams,
    response: outsideCalendarSchema,
    errors: { ...NO_CALENDAR, ...READING },
  }),
  editCalendar: route({
    method: 'PATCH',
    path: '/api/booking/pro/calendars/:id',
    summary: 'Choose whether an outside calendar’s free all-day events block',
    access: 'team',
    params: idParams,
    body: z.object({ countAllDay: z.boolean().describe(ALL_DAY) }),
    response: outsideCalendarSchema,
    errors: { ...NO_CALENDAR, ...READING },
  }),
  removeCalendar: route({
    method: 'DELETE',
    path: '/api/booking/pro/calendars/:id',
    summary: 'Forget an outside calendar, and free its times',
    access: 'team',
    params: idParams,
    errors: NO_CALENDAR,
  }),
};
