import fc from 'fast-check';
import { calendar, event, morning, TUESDAYS } from '../../../test/calendar-files';
import { busyWindow } from '../busy-window';
import { CalendarFault } from '../calendar-fault';
import { busyTimesOf } from './busy-times';
import { Pace } from './pace';
import { MAX_EVENTS, readOutline } from './read-outline';
import { Zones } from './zones';

const timeZone = 'Europe/Paris';
const within = busyWindow(new Date('2027-03-01T07:00Z'), timeZone);
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** With no limit on time, which a slow machine could reach. */
async function read(file: string | Uint8Array) {
  const outline = await readOutline(Buffer.from(file), { since: within.start }, new Pace(Infinity));
  return busyTimesOf(outline, { within, timeZone, countAllDay: true }, new Pace(Infinity));
}

const repeating = (rule: string) => calendar(event(morning('0309'), `RRULE:${rule}`));

it.each([
  ['', /vide/],
  ['Nom;Prénom', /pas un agenda/],
  ['<!doctype html><title>Connexion</title>', /page web/],
  [`PK\u0003\u0004\r\n${calendar(TUESDAYS)}`, /archive zip/],
  [calendar(TUESDAYS).slice(0, -20), /incomplet/],
  [calendar(upTo(20).map(() => 'BEGIN:VEVENT')), /abîmé/],
])('says why it refuses %j', async (file, reason) => {
  await expect(read(file)).rejects.toThrow(reason);
});

it.each([
  'FREQ=SECONDLY',
  'FREQ=MINUTELY;COUNT=999999999',
  `FREQ=YEARLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=${upTo(24).join()};BYMINUTE=${upTo(60).join()};BYSECOND=${upTo(60).join()}`,
])('refuses a rule with no end of dates: %s', async (rule) => {
  await expect(read(repeating(rule))).rejects.toThrow(/se répète trop souvent.*ligne 3/);
});

it.each([
  'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30',
  'FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30',
  'FREQ=YEARLY;BYMONTH=4;BYMONTHDAY=31;COUNT=2',
  'FREQ=HOURLY;INTERVAL=2;BYHOUR=3',
])('finds only the first date of a rule that never matches: %s', async (rule) => {
  expect((await read(repeating(rule))).ranges).toHaveLength(1);
});

it('refuses too many events, and too many busy times', async () => {
  const many = upTo(MAX_EVENTS + 1).flatMap(() => event('DTSTART:20270309T090000Z'));
  await expect(read(calendar(many))).rejects.toThrow(/plus de 20\s000 événements/);
  const daily = upTo(30).flatMap(() =>
    event('DTSTART:20270309T090000Z|DURATION:PT1H|RRULE:FREQ=DAILY'),
  );
  await expect(read(calendar(daily))).rejects.toThrow(/plus de 10\s000 créneaux/);
});

it('bounds what it stores, exceptions included', async () => {
  const dates = `EXDATE:${upTo(5000)
    .map(() => '20270310')
    .join()}`;
  const file = calendar(upTo(11).flatMap(() => event(morning('0309'), dates)));
  await expect(read(file)).rejects.toThrow(/trop long à lire/);
});

it('lets other work run while it reads, and gives up when its time is spent', async () => {
  const file = Buffer.from(calendar(upTo(40_000).flatMap(() => event(morning('0105')))));
  let served = false;
  setImmediate(() => (served = true));
  expect((await readOutline(file, { since: within.start })).series).toEqual([]);
  expect(served).toBe(true);
  await expect(readOutline(file, { since: 0 }, new Pace(0))).rejects.toThrow(/trop long à lire/);
});

it('gives ordered ranges or a refusal in French, however a file is spoilt', async () => {
  const sound = calendar(
    TUESDAYS,
    event(
      'UID:kine@agenda.example|RECURRENCE-ID;RANGE=THISANDFUTURE:20270323T090000Z|DTSTART:20270324|DURATION:P2D',
    ),
    event(
      morning('0310'),
      'RRULE:FREQ=MONTHLY;INTERVAL=2;UNTIL=20280101|RDATE:20270401T090000Z/PT1H',
    ),
  );
  const piece = fc.constantFrom(
    '',
    '0',
    '9',
    '99',
    '0000',
    '-',
    ';',
    ':',
    ',',
    '/',
    'Z',
    '\u0000',
    '\r\n',
    'é',
  );
  const edits = fc.array(fc.tuple(fc.nat(sound.length), fc.nat(4), piece), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const file = changes.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        sound,
      );
      const { ranges } = await read(file).catch((error: unknown) => {
        if (error instanceof CalendarFault) return { ranges: [] };
        throw error;
      });
      const bounds = [
        within.start - 1,
        ...ranges.flatMap(({ start, end }) => [start, end]),
        within.end + 1,
      ];
      expect(bounds.every((bound, i) => i === 0 || bound > bounds[i - 1])).toBe(true);
    }),
    { seed: 2027, numRuns: 200 },
  );
});

it('reads a zone that a file defines as the time zone database does', () => {
  const HOUR = 3_600_000;
  const change = (from: number, to: number, month: number) => ({
    from: from * HOUR,
    to: to * HOUR,
    onsets: [Date.UTC(1601, 0, 1, from + 1)],
    rule: { text: `FREQ=YEARLY;BYDAY=-1SU;BYMONTH=${month}` },
  });
  const zones = new Zones(
    { zones: [{ name: 'Chez moi', observances: [change(2, 1, 10), change(1, 2, 3)] }] },
    'Indian/Reunion',
  );
  const night = fc.constantFrom('2027-03-28', '2027-10-31', '2028-01-01', '2028-07-14');
  fc.assert(
    fc.property(night, fc.integer({ min: -8, max: 16 }), (date, quarters) => {
      const wall = Date.parse(date) + (quarters * HOUR) / 4;
      expect(zones.instantOf({ wall, zone: 'Chez moi' })).toBe(
        zones.instantOf({ wall, zone: timeZone }),
      );
    }),
    { seed: 2027, numRuns: 300 },
  );
});
