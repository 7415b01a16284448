import { formatAddress, wallTimeIn } from '@belle-heure/locale';
import {
  calendarText,
  eventComponent,
  type CalendarEvent,
} from '@belle-heure/service-kit/icalendar';
import type { Salon } from '../../agenda/salon';
import type { Booking } from '../../bookings/booking.entity';
import type { PlacedBlock } from '../../desk/find-blocks';
import { Pace } from '../reading/pace';
import type { FeedEntries } from './feed-entries';

interface FeedOwner {
  salon: Salon;
  member: { id: string; name: string };
  origin: string;
  now: Date;
}

type Fields = Omit<CalendarEvent, 'uid' | 'sequence' | 'changedAt'>;

/** Ends the UID of each event of one person's feed. */
export function feedUidSuffix(staffId: string): string {
  return `@${staffId}.belle-heure`;
}

/** A feed ends up on other companies' servers: it has no phone number, note or door code. */
function bookingFields(booking: Booking, { salon, origin }: FeedOwner): Fields {
  const { id, startsAt, endsAt, lines, homeVisit } = booking;
  const { firstName, lastName } = booking.bookedFor ?? booking;
  const pending = booking.status === 'pending';
  const who = [firstName, lastName].filter(Boolean).join(' ');
  const { date } = wallTimeIn(startsAt, salon.timeZone);
  return {
    status: pending ? 'TENTATIVE' : 'CONFIRMED',
    startsAt,
    endsAt,
    summary: `${pending ? 'À confirmer\u00a0: ' : ''}${who} – ${lines.map(({ title }) => title).join(' + ')}`,
    location: homeVisit ? formatAddress(homeVisit.address) : salon.name,
    description: [new URL(`/pro/dashboard?tab=agenda&date=${date}&booking=${id}`, origin).href],
  };
}

function blockFields({ start, end, label }: PlacedBlock): Fields {
  return {
    status: 'CONFIRMED',
    startsAt: new Date(start),
    endsAt: new Date(end),
    summary: label ?? 'Temps bloqué',
    location: '',
    description: [],
  };
}

export async function feedText(
  owner: FeedOwner,
  { bookings, blocks }: FeedEntries,
): Promise<string> {
  const { salon, member, now } = owner;
  const pace = new Pace(Infinity);
  const events: string[] = [];
  for (const entry of [...bookings, ...blocks]) {
    if (pace.due) await pace.rest();
    const fields = 'lines' in entry ? bookingFields(entry, owner) : blockFields(entry);
    const uid = `${entry.id}${feedUidSuffix(member.id)}`;
    events.push(
      eventComponent({ ...fields, uid, sequence: entry.version - 1, changedAt: now }).toString(),
    );
  }
  const name = salon.staff.length > 1 ? `${salon.name} – ${member.name}` : salon.name;
  return calendarText(
    { method: 'PUBLISH', 'x-wr-calname': name, 'x-published-ttl': 'PT15M' },
    events,
  );
}
