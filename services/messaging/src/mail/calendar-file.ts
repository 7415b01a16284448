import ICAL from 'ical.js';
import { BRAND, oneLine, type CalendarFile } from './mail';

// The library leaves out of its count the space that opens a folded line, and 75 octets is the most.
ICAL.foldLength = 74;

export interface Appointment {
  uid: string;
  /** A calendar keeps the highest that it has seen for a UID. */
  sequence: number;
  status: 'TENTATIVE' | 'CONFIRMED' | 'CANCELLED';
  startsAt: string;
  endsAt: string;
  changedAt: string;
  summary: string;
  location: string;
  description: string[];
  organizer: string;
  attendee: string;
}

function utc(instant: string): ICAL.Time {
  return ICAL.Time.fromJSDate(new Date(instant), true);
}

/** An invitation that needs no answer: calendars update and withdraw only those. */
export function calendarFile(appointment: Appointment): CalendarFile {
  const { status, organizer, attendee } = appointment;
  const method = status === 'CANCELLED' ? 'CANCEL' : 'REQUEST';

  const event = new ICAL.Component('vevent');
  event.addPropertyWithValue('uid', appointment.uid);
  event.addPropertyWithValue('sequence', appointment.sequence);
  event.addPropertyWithValue('status', status);
  event.addPropertyWithValue('dtstamp', utc(appointment.changedAt));
  event.addPropertyWithValue('dtstart', utc(appointment.startsAt));
  event.addPropertyWithValue('dtend', utc(appointment.endsAt));
  event.addPropertyWithValue('summary', oneLine(appointment.summary));
  event.addPropertyWithValue('location', oneLine(appointment.location));
  event.addPropertyWithValue('description', appointment.description.map(oneLine).join('\n'));
  event.addPropertyWithValue('organizer', `mailto:${organizer}`).setParameter('cn', BRAND);
  const guest = event.addPropertyWithValue('attendee', `mailto:${oneLine(attendee)}`);
  guest.setParameter('partstat', 'ACCEPTED');
  guest.setParameter('rsvp', 'FALSE');

  const calendar = new ICAL.Component('vcalendar');
  calendar.addPropertyWithValue('version', '2.0');
  calendar.addPropertyWithValue('prodid', `-//${BRAND}//Rendez-vous//FR`);
  calendar.addPropertyWithValue('method', method);
  calendar.addSubcomponent(event);
  return { method, content: `${calendar.toString()}\r\n` };
}
