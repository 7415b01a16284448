/** A VEVENT. Lines may also be separated by `|`. */
export function event(...lines: string[]): string[] {
  return ['BEGIN:VEVENT', ...lines.flatMap((line) => line.split('|')), 'END:VEVENT'];
}

export function calendar(...parts: (string | string[])[]): string {
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', ...parts.flat(), 'END:VCALENDAR', ''].join('\r\n');
}

/** An hour from 10:00 in Paris, on `0309` of 2027. */
export function morning(day: string): string {
  return `DTSTART;TZID=Europe/Paris:2027${day}T100000|DTEND;TZID=Europe/Paris:2027${day}T110000`;
}

/** From 9 March, except the 16th. */
export const TUESDAYS = event(
  'UID:kine@agenda.example|SUMMARY:Séance de kiné|LOCATION:Cabinet Tilleul',
  morning('0309'),
  'RRULE:FREQ=WEEKLY;BYDAY=TU|EXDATE;TZID=Europe/Paris:20270316T100000',
);

export const TWELFTH = 'DTSTART;VALUE=DATE:20270312|DTEND;VALUE=DATE:20270313';
