import {
  calendarText,
  eventComponent,
  type CalendarEvent,
} from '@belle-heure/service-kit/icalendar';
import { BRAND, oneLine, type CalendarFile } from './mail';

export interface Appointment extends CalendarEvent {
  organizer: string;
  attendee: string;
}

/** An invitation that needs no answer: calendars update and withdraw only those. */
export function calendarFile(appointment: Appointment): CalendarFile {
  const { status, organizer, attendee } = appointment;
  const method = status === 'CANCELLED' ? 'CANCEL' : 'REQUEST';

  const event = eventComponent(appointment);
  event.addPropertyWithValue('organizer', `mailto:${organizer}`).setParameter('cn', BRAND);
  const guest = event.addPropertyWithValue('attendee', `mailto:${oneLine(attendee)}`);
  guest.setParameter('partstat', 'ACCEPTED');
  guest.setParameter('rsvp', 'FALSE');
  return { method, content: calendarText({ method }, [event.toString()]) };
}
