import { calendar, event, morning, TUESDAYS, TWELFTH } from '../../../test/calendar-files';
import { paris } from '../../../test/salon';
import { wall } from '../../../test/desk';
import { busyTimesOf } from './busy-times';
import { readOutline } from './read-outline';

const within = { start: Date.parse(paris('03-01 00:00')), end: Date.parse(paris('04-01 00:00')) };

async function read(file: string | Buffer, terms = {}) {
  const outline = await readOutline(Buffer.from(file), { since: within.start, ownSuffix: '@own' });
  // As it comes back from the database.
  const stored = JSON.parse(JSON.stringify(outline));
  const all = { within, timeZone: 'Europe/Paris', countAllDay: false, ...terms };
  const { ranges, warnings } = await busyTimesOf(stored, all);
  const text = (instant: number) => wall(new Date(instant).toISOString());
  return { busy: ranges.map(({ start, end }) => `${text(start)} ${text(end)}`), warnings, ranges };
}

/** `09` is 10:00 to 11:00 on 9 March in Paris; anything else is written in full. */
const inFull = (time: string) => (time.length === 2 ? `03-${time} 10:00 03-${time} 11:00` : time);
const weekly = (...more: string[]) => event('UID:w', morning('0309'), 'RRULE:FREQ=WEEKLY', ...more);
const until = (end: string) => event(morning('0309'), `RRULE:FREQ=WEEKLY;UNTIL=${end}`);
const inZone = (zone: string, day = '0309') =>
  event(`DTSTART;TZID=${zone}:2027${day}T100000|DURATION:PT1H`);
const fridays = (...more: string[]) => event('UID:f', TWELFTH, ...more);
const day = (date: number) => `03-${date} 00:00 03-${date + 1} 00:00`;

const HOME_MADE_ZONE = [
  'BEGIN:VTIMEZONE|TZID:Mon fuseau\\, à moi',
  'BEGIN:STANDARD|DTSTART:16010101T030000|TZOFFSETFROM:-0200|TZOFFSETTO:-0300',
  'RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=11|END:STANDARD',
  'BEGIN:DAYLIGHT|DTSTART:16010101T020000|TZOFFSETFROM:-0300|TZOFFSETTO:-0200',
  'RRULE:FREQ=YEARLY;BYDAY=2SU;BYMONTH=3|END:DAYLIGHT|END:VTIMEZONE',
].flatMap((lines) => lines.split('|'));

const CASES: Record<string, [parts: (string | string[])[], busy: string[]]> = {
  'a series with an exception, across the change of clocks': [[TUESDAYS], ['09', '23', '30']],
  'a series in UTC, which ignores that change': [
    [event('DTSTART:20270323T090000Z|DTEND:20270323T100000Z|RRULE:FREQ=WEEKLY')],
    ['23', '03-30 11:00 03-30 12:00'],
  ],
  'a series begun years ago': [
    [
      event(
        'DTSTART;TZID=Europe/Paris:19990126T100000|DURATION:PT1H|RRULE:FREQ=MONTHLY;BYDAY=-1TU',
      ),
    ],
    ['30'],
  ],
  'a count, which an exception uses up': [
    [event(morning('0309'), 'RRULE:freq=daily;count=3;|EXDATE:20270310T090000Z')],
    ['09', '11'],
  ],
  'exceptions in another zone, as a date and floating': [
    [
      weekly(
        'EXDATE;TZID=America/New_York:20270316T050000|EXDATE;VALUE=DATE:20270309|EXDATE:20270330T100000',
      ),
    ],
    ['23'],
  ],
  'an end in UTC': [[until('20270316T090000Z')], ['09', '16']],
  'an end just before an occurrence': [[until('20270316T085959Z')], ['09']],
  'an end with no zone': [[until('20270316T093000')], ['09']],
  'an end that is a date': [[until('20270316')], ['09', '16']],
  'added dates and periods': [
    [
      event(
        morning('0309'),
        'RDATE:20270310T090000Z,20270311T100000|RDATE;VALUE=DATE:20270312|RDATE;VALUE=PERIOD:20270315T130000Z/PT30M',
      ),
    ],
    ['09', '10', '11', '12', '03-15 14:00 03-15 14:30'],
  ],
  'an override before its series, and a cancelled one': [
    [
      event('UID:w|RECURRENCE-ID:20270316T090000Z', morning('0317')),
      weekly(),
      event('UID:w|RECURRENCE-ID;TZID=Europe/Paris:20270323T100000|STATUS:CANCELLED'),
    ],
    ['09', '17', '30'],
  ],
  'an occurrence moved in from outside the period': [
    [
      weekly('EXDATE:20270316,20270323,20270330'),
      event('UID:w|RECURRENCE-ID:20270601T080000Z', morning('0302')),
    ],
    ['02', '09'],
  ],
  'an override with no series': [
    [event('UID:w|RECURRENCE-ID:20270316T090000Z', morning('0317'))],
    ['17'],
  ],
  'a change to all that follow': [
    [weekly(), event('UID:w|RECURRENCE-ID;RANGE=THISANDFUTURE:20270323T090000Z', morning('0324'))],
    ['09', '16', '24', '31'],
  ],
  'the later of two versions': [
    [event('UID:v|SEQUENCE:2', morning('0310')), event('UID:v|SEQUENCE:1', morning('0309'))],
    ['10'],
  ],
  'cancelled, transparent, free and tentative events': [
    [
      event(morning('0308'), 'STATUS:CANCELLED'),
      event(morning('0309'), 'TRANSP:TRANSPARENT'),
      event(morning('0310'), 'X-MICROSOFT-CDO-BUSYSTATUS:FREE'),
      event(morning('0311'), 'STATUS:TENTATIVE'),
    ],
    ['11'],
  ],
  'Windows’ and other names of zones': [
    [
      inZone('Romance Standard Time'),
      inZone('"Romance Standard Time"', '0330'),
      inZone('/mozilla.org/20050126_1/Europe/Paris', '0331'),
    ],
    ['09', '30', '31'],
  ],
  'a zone that only the file defines, after its events': [
    [inZone('"Mon fuseau, à moi"'), inZone('"Mon fuseau, à moi"', '0316'), HOME_MADE_ZONE],
    ['03-09 14:00 03-09 15:00', '03-16 13:00 03-16 14:00'],
  ],
  'a floating time': [[event('DTSTART:20270330T100000|DTEND:20270330T110000')], ['30']],
  'a floating time in a calendar that has a zone': [
    ['X-WR-TIMEZONE:Indian/Reunion', event('DTSTART:20270309T130000|DURATION:PT1H')],
    ['09'],
  ],
  'a day’s duration over the change of clocks': [
    [event('DTSTART;TZID=Europe/Paris:20270327T100000|DURATION:P1D')],
    ['03-27 10:00 03-28 10:00'],
  ],
  'an instant, a task and an alarm’s duration': [
    [
      event('DTSTART:20270309T090000Z|BEGIN:VALARM|DURATION:PT1H|END:VALARM'),
      'BEGIN:VTODO',
      ...morning('0310').split('|'),
      'END:VTODO',
    ],
    [],
  ],
  'all-day events, with and without an end': [
    [event(TWELFTH), event('DTSTART:20270315'), event('DTSTART;VALUE=DATE:20270328|DURATION:P1D')],
    [day(12), day(15), day(28)],
  ],
  'a moved all-day event, named by local midnight': [
    [
      fridays('RRULE:FREQ=WEEKLY;UNTIL=20270325T230000Z'),
      event(
        'UID:f|RECURRENCE-ID;TZID=Romance Standard Time:20270319T000000|DTSTART;VALUE=DATE:20270320',
      ),
    ],
    [day(12), day(20), day(26)],
  ],
  'an all-day series that ends on the last second of a day': [
    [fridays('RRULE:FREQ=WEEKLY;UNTIL=20270325T225959Z')],
    [day(12), day(19)],
  ],
  'a stay that began before the period': [
    [event('DTSTART;VALUE=DATE:20261201|DTEND;VALUE=DATE:20270303')],
    ['03-01 00:00 03-03 00:00'],
  ],
  'published availability': [
    [
      [
        'BEGIN:VFREEBUSY',
        'FREEBUSY:20270309T090000Z/PT1H',
        'FREEBUSY;FBTYPE=FREE:20270310T090000Z/PT1H',
        'END:VFREEBUSY',
      ],
    ],
    ['09'],
  ],
  'a description that breaks the format': [
    [event('DESCRIPTION:un\ndeux|ATTENDEE;CN="Lou:x', morning('0309'))],
    ['09'],
  ],
  'the person’s own feed': [[event('UID:1@own', morning('0309'))], []],
};

it.each(Object.entries(CASES))('reads %s', async (_name, [parts, busy]) => {
  expect(await read(calendar(...parts))).toMatchObject({ busy: busy.map(inFull), warnings: [] });
});

it('counts transparent events on request, and only those of a whole day', async () => {
  const file = calendar(
    event(TWELFTH, 'TRANSP:TRANSPARENT'),
    event(morning('0309'), 'TRANSP:TRANSPARENT'),
  );
  expect((await read(file)).busy).toEqual([]);
  expect((await read(file, { countAllDay: true })).busy).toEqual([day(12)]);
});

it('takes a whole day to be the establishment’s', async () => {
  const { ranges } = await read(calendar('X-WR-TIMEZONE:Europe/Paris', event(TWELFTH)), {
    timeZone: 'America/Martinique',
  });
  expect(ranges).toEqual([
    { start: Date.parse('2027-03-12T04:00Z'), end: Date.parse('2027-03-13T04:00Z') },
  ]);
});

describe('a file as people save it', () => {
  const text = calendar(TUESDAYS, inZone('"Mon fuseau, à moi"', '0302'), HOME_MADE_ZONE);
  const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');
  it.each(
    Object.entries({
      'a byte order mark': `\ufeff${text}`,
      'Windows-1252': Buffer.from(text, 'latin1'),
      'UTF-16': utf16(),
      'big-endian UTF-16': utf16().swap16(),
      'UTF-16 with no mark': utf16().subarray(2),
      'line feeds': text.replaceAll('\r\n', '\n'),
      'carriage returns': text.replaceAll('\r\n', '\r'),
      'empty lines': `\r\n${text.replaceAll('\r\n', '\r\n\r\n')}`,
      'folded lines': text.replace(/([^\r\n]{7})/g, '$1\r\n '),
      'two calendars in one file': calendar(TUESDAYS) + text,
    }),
  )('reads the same with %s', async (_name, file) => {
    expect((await read(file)).busy).toEqual(
      ['03-02 14:00 03-02 15:00', '09', '23', '30'].map(inFull),
    );
  });
});

it('says what it left out or assumed, and reads the rest', async () => {
  const { busy, warnings } = await read(
    calendar(
      event('DTSTART:20270230T100000Z'),
      event('DTSTART:20270310T100000Z|DTEND:20270310T090000Z'),
      event(morning('0311'), 'RRULE:FREQ=DAILY;INTERVAL=0'),
      inZone('(UTC+01:00) Chez moi'),
    ),
  );
  expect(busy).toEqual(['09', '11'].map(inFull));
  expect(warnings).toEqual([
    expect.stringMatching(/^3 événements .*lignes 3, 6, 10 du fichier/),
    expect.stringContaining('Fuseau horaire inconnu ((UTC+01:00) Chez moi)'),
  ]);
});

it('keeps times alone, and none that is over', async () => {
  const file = calendar(
    TUESDAYS,
    event(morning('0105')),
    event(morning('0105'), 'RRULE:FREQ=DAILY;UNTIL=20270110'),
  );
  const outline = await readOutline(Buffer.from(file), { since: within.start });
  expect(outline.series).toHaveLength(1);
  expect(JSON.stringify(outline)).not.toMatch(/kin|Tilleul/);
});
