import { routesByService } from './api-routes';

/** The daily work. Anything else is the owner's until it is deliberately added here. */
const OPEN_TO_STAFF = [
  /^\w+ \/api\/booking\/pro\/(agenda\/days|bookings|blocks|stranded-bookings|waiting-list)\b/,
  /^\w+ \/api\/booking\/pro\/(clients|client-notes|loyalty-cards\/:id)\b/,
  /^\w+ \/api\/booking\/pro\/(calendars|calendar-feeds)\b/,
  /^GET \/api\/booking\/pro\/(staff|home-visits)$/,
  /^GET \/api\/catalogue\/pro\/(establishment|services|services\/:id)$/,
];

it('opens to staff the agenda, bookings and clients, and no setting or figure', () => {
  const reachable = Object.values(routesByService)
    .flatMap(Object.values)
    .filter(({ access }) => access === 'team')
    .map(({ method, path }) => `${method} ${path}`);
  expect(reachable).toContain('GET /api/booking/pro/agenda/days');
  expect(reachable.filter((route) => !OPEN_TO_STAFF.some((open) => open.test(route)))).toEqual([]);
});
