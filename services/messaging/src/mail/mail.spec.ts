import fc from 'fast-check';
import ICAL from 'ical.js';
import MailComposer from 'nodemailer/lib/mail-composer';
import PostalMime, { type Email } from 'postal-mime';
import { calendarFile } from './calendar-file';
import { oneLine, type CalendarFile } from './mail';
import { mimeMessage } from './mime-message';

const PIECES = [
  ...['\r', '\n', '\r\n', '\r\n\r\n', '\u2028', '\u0085', '\t', '\0', ' ', '\\', ';', ',', ':'],
  ...['Bcc: x@test.example', '=?utf-8?Q?=0D=0A?=', 'END:VEVENT', 'BEGIN:VALARM', '\\n'],
  ...['<script>', '</td>', '<a href="x">', '"', "'", '&amp;', 'Zoé', 'œ'.repeat(50), '💇'],
];
const names = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 }).map((it) => `A${it}z`);
const RUNS = { seed: 4, numRuns: 150 };
const AT = '2027-03-13T09:00:00Z';

function calendarNaming(name: string): CalendarFile {
  return calendarFile({
    uid: 'uid',
    sequence: 0,
    status: 'CONFIRMED',
    startsAt: AT,
    endsAt: AT,
    changedAt: AT,
    summary: name,
    location: name,
    description: [name, name],
    organizer: 'bonjour@test.example',
    attendee: 'zoe@test.example',
  });
}

async function mailNaming(name: string): Promise<Email> {
  const message = mimeMessage(
    {
      subject: name,
      heading: name,
      paragraphs: [name],
      facts: [['Nom', name]],
      quote: name,
      note: name,
      action: { label: name, url: `https://site.test/${name}` },
    },
    {
      id: 'id',
      from: { name: 'Belle Heure', address: 'bonjour@test.example' },
      to: 'zoe@test.example',
      date: new Date(AT),
    },
  );
  return PostalMime.parse(await new MailComposer(message).compile().build());
}

it('lets no name alter a mail’s headers or HTML', async () => {
  const shapeOf = ({ headers, html = '' }: Email) => ({
    headers: headers.map(({ key }) => key),
    tags: html.replace(/<br>|(?<=href=")[^"<>]*/g, '').match(/<[^>]*>/g),
  });
  const plain = shapeOf(await mailNaming('Zoé'));
  const property = fc.asyncProperty(names, async (name) => {
    const mail = await mailNaming(name);
    expect(shapeOf(mail)).toEqual(plain);
    expect(mail.subject).toMatch(/^A[^\r\n]*z$/);
  });
  await fc.assert(property, RUNS);
});

it('lets no name alter a calendar file, whose lines end in CRLF and fit 75 octets', () => {
  const namesOfLines = (content: string) => content.match(/^[^ \r\n][^:;]*/gm);
  const plain = namesOfLines(calendarNaming('Zoé').content);
  const property = fc.property(names, (name) => {
    const { content } = calendarNaming(name);
    expect(namesOfLines(content)).toEqual(plain);
    const lines = content.split('\r\n');
    expect(lines.filter((line) => Buffer.byteLength(line) > 75 || /[\r\n]/.test(line))).toEqual([]);
    const event = ICAL.Component.fromString(content).getFirstSubcomponent('vevent');
    expect(event?.getFirstPropertyValue('summary')).toBe(oneLine(name));
  });
  fc.assert(property, RUNS);
});
