// An entry of its own, so that only the services that write calendars load the library.
import ICAL from 'ical.js';

// The library leaves out of its count the space that opens a folded line, and 75 octets is the most.
ICAL.foldLength = 74;

export interface CalendarEvent {
  uid: string;
  /** A calendar keeps the highest that it has seen for a UID. */
  sequence: number;
  status: 'TENTATIVE' | 'CONFIRMED' | 'CANCELLED';
  startsAt: string | Date;
  endsAt: string | Date;
  changedAt: string | Date;
  summary: string;
  location: string;
  /** Its lines. */
  description: string[];
}

/** The library escapes line feeds, but would let any other break end the property. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
}

function utc(instant: string | Date): ICAL.Time {
  return ICAL.Time.fromJSDate(new Date(instant), true);
}

export function eventComponent(fields: CalendarEvent): ICAL.Component {
  const event = new ICAL.Component('vevent');
  event.addPropertyWithValue('uid', fields.uid);
  event.addPropertyWithValue('sequence', fields.sequence);
  event.addPropertyWithValue('status', fields.status);
  event.addPropertyWithValue('dtstamp', utc(fields.changedAt));
  event.addPropertyWithValue('dtstart', utc(fields.startsAt));
  event.addPropertyWithValue('dtend', utc(fields.endsAt));
  event.addPropertyWithValue('summary', oneLine(fields.summary));
  event.addPropertyWithValue('location', oneLine(fields.location));
  event.addPropertyWithValue('description', fields.description.map(oneLine).join('\n'));
  return event;
}

/** `headers` are the calendar's own properties. Events come as text, so many can be written in steps. */
export function calendarText(headers: Record<string, string>, events: string[]): string {
  const calendar = new ICAL.Component('vcalendar');
  calendar.addPropertyWithValue('version', '2.0');
  calendar.addPropertyWithValue('prodid', '-//Belle Heure//Rendez-vous//FR');
  for (const [name, value] of Object.entries(headers)) {
    calendar.addPropertyWithValue(name, oneLine(value));
  }
  const properties = calendar
    .getAllProperties()
    .map((one) => ICAL.helpers.foldline(one.toICALString()));
  return ['BEGIN:VCALENDAR', ...properties, ...events, 'END:VCALENDAR', ''].join('\r\n');
}
