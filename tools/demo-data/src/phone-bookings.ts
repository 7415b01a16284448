import {
  bookingProRoutes,
  deskRoutes,
  type AgendaDays,
  type OwnService,
} from '@belle-heure/contracts';
import { addDays } from '@belle-heure/locale';
import { fictitiousPhone } from './accounts';
import { CALLERS, MENS_CUT, ROOTS } from './content/showcase';
import { inParallel } from './in-parallel';
import { localTime } from './local-time';
import type { DemoSalon } from './salons';

const MINUTE_MS = 60_000;
const STEP_MS = 30 * MINUTE_MS;
/** Further days are left to online bookings. */
const DAYS_AHEAD = 5;

interface Span {
  startsAt: string;
  endsAt: string;
}

interface Call {
  staffId: string;
  service: OwnService;
  start: number;
}

/** Fills about half of an opening. A colour's waiting time gets a cut, as it would in a salon. */
function planOpening(salon: DemoSalon, staffId: string, opening: Span, taken: Span[]): Call[] {
  const { dice, services } = salon;
  const menu = services.filter(({ staffIds }) => staffIds?.includes(staffId) ?? true);
  const quickCut = menu.find(({ title }) => title === MENS_CUT);
  const calls: Call[] = [];
  let start = Date.parse(opening.startsAt);
  while (start < Date.parse(opening.endsAt)) {
    const service = dice.pick(menu);
    const end = start + (service.durationMinutes + service.cleanUpMinutes) * MINUTE_MS;
    const clashes = (span: Span): boolean =>
      Date.parse(span.startsAt) < end && start < Date.parse(span.endsAt);
    if (dice.roll(2) === 0 || end > Date.parse(opening.endsAt) || taken.some(clashes)) {
      start += STEP_MS;
      continue;
    }
    calls.push({ staffId, service, start });
    if (service.title === ROOTS && service.waiting && quickCut) {
      const during = start + service.waiting.afterMinutes * MINUTE_MS;
      calls.push({ staffId, service: quickCut, start: during });
    }
    start = Math.ceil(end / STEP_MS) * STEP_MS;
  }
  return calls;
}

function planWeek(salon: DemoSalon, { days, bookings, blocks }: AgendaDays): Call[] {
  return days.flatMap(({ date, staff }) =>
    staff.flatMap(({ staffId, openings }) => {
      const taken = [
        { startsAt: localTime(date, '12:30'), endsAt: localTime(date, '13:00') },
        ...blocks.filter((block) => block.staffId === staffId),
        ...bookings.filter((booking) => booking.staffId === staffId).flatMap(({ parts }) => parts),
      ];
      return openings.flatMap((opening) => planOpening(salon, staffId, opening, taken));
    }),
  );
}

async function takeCall({ owner }: DemoSalon, call: Call, rank: number, now: Date): Promise<void> {
  const { staffId, service, start } = call;
  const names = service.subTypes.includes('femme') ? CALLERS.women : CALLERS.men;
  const { bookings } = await owner.call(deskRoutes.createDeskBooking, {
    body: {
      staffId,
      serviceIds: [service.id],
      startsAt: new Date(start).toISOString(),
      newClient: {
        firstName: names[rank % names.length] ?? '',
        lastName: CALLERS.families[rank % CALLERS.families.length],
        phone: fictitiousPhone(3000 + rank),
      },
    },
  });
  for (const { id } of bookings.filter(({ endsAt }) => new Date(endsAt) < now)) {
    const body = { status: 'completed' } as const;
    await owner.call(bookingProRoutes.setBookingStatus, { params: { id }, body });
  }
}

/** Books callers into the gaps of the days around today. */
export async function takePhoneBookings(salon: DemoSalon, today: string, now: Date): Promise<void> {
  const dates = [addDays(today, -1), addDays(today, DAYS_AHEAD)];
  const weeks = await inParallel(dates, (date) =>
    salon.owner.call(deskRoutes.getAgendaDays, { query: { date, span: 'week' } }),
  );
  const [from = today, to = today] = dates;
  const calls = weeks
    .filter((week, rank) => week.days[0]?.date !== weeks[rank - 1]?.days[0]?.date)
    .map((week) => ({ ...week, days: week.days.filter(({ date }) => date >= from && date <= to) }))
    .flatMap((week) => planWeek(salon, week));
  await inParallel(calls, (call, rank) => takeCall(salon, call, rank, now));
}
