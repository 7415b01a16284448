import { Clock, processSettings, readSettings } from '@belle-heure/service-kit/process';
import fc from 'fast-check';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { z } from 'zod';
import { Mailbox } from './mailbox/mailbox';
import { html, withLinks } from './page/markup';
import { serve } from './serve';
import { MAX_MAIL_BYTES } from './smtp-stand-in';
import { StandIns } from './stand-ins';

const standIns = new StandIns();
const { mailbox } = standIns;
const folder = mkdtempSync(join(tmpdir(), 'belle-heure-stand-ins-'));

beforeAll(() => standIns.start());
beforeEach(() => mailbox.clear());
afterAll(async () => {
  await standIns.stop();
  rmSync(folder, { recursive: true });
});

const MAIL = {
  from: 'Belle Heure <bonjour@belle-heure.example>',
  to: 'zoe@example.org',
  subject: 'Rendez-vous confirmé',
  text: 'À bientôt',
  html: '<p>À bientôt</p>',
};
const SMS = { sender: 'BelleHeure', recipient: '33639980001', content: 'À demain' };

const sendMail = (fields = {}, url = standIns.settings.SMTP_URL) =>
  createTransport(url).sendMail({ ...MAIL, ...fields });

async function sendSms(body: unknown, key = standIns.settings.SMS_API_KEY) {
  const reply = await fetch(`${standIns.settings.SMS_API_URL}/v3/transactionalSMS/send`, {
    method: 'POST',
    headers: { 'api-key': key, 'content-type': 'application/json' },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: reply.status, ...(await reply.json()) };
}

const open = (path: string) => fetch(standIns.url + path);

describe('the SMTP stand-in', () => {
  it('keeps a mail as it was sent, for its envelope’s recipients', async () => {
    const attachments = [{ filename: 'été.bin', content: Buffer.from([0, 255, 10]) }];
    await sendMail({ bcc: 'copie@example.org', attachments });
    expect(mailbox.mails('copie@example.org')).toMatchObject([
      {
        from: MAIL.from,
        to: [MAIL.to, 'copie@example.org'],
        subject: MAIL.subject,
        text: expect.stringContaining(MAIL.text),
        html: expect.stringContaining(MAIL.html),
        attachments: [{ filename: 'été.bin', base64: 'AP8K' }],
        raw: expect.stringContaining('To: zoe@example.org\r\n'),
      },
    ]);
    expect(mailbox.mails('oe@example.org')).toEqual([]);
  });

  it('refuses a chosen recipient, a wrong password, no password and too large a mail', async () => {
    standIns.smtp.refusals.set('inconnu@example.org', 550);
    const at = `127.0.0.1:${standIns.smtp.port}`;
    const codeOf = (sent) => sent.catch(({ responseCode }) => responseCode);
    expect(await codeOf(sendMail({ to: 'inconnu@example.org' }))).toBe(550);
    expect(await codeOf(sendMail({}, `smtp://local:wrong@${at}`))).toBe(535);
    expect(await codeOf(sendMail({}, `smtp://${at}`))).toBe(530);
    const attachments = [{ content: Buffer.alloc(MAX_MAIL_BYTES) }];
    expect(await codeOf(sendMail({ attachments }))).toBe(552);
    expect(mailbox.mails()).toEqual([]);
  });

  it('stops, even with a client connected, and comes back at the same address', async () => {
    const { SMTP_URL } = standIns.settings;
    const pool = createTransport(`${SMTP_URL}?pool=true`);
    await pool.sendMail(MAIL);
    await standIns.stop();
    pool.close();
    await expect(sendMail()).rejects.toThrow('ECONNREFUSED');
    await standIns.start();
    await sendMail({}, SMTP_URL);
    expect(mailbox.mails()).toHaveLength(2);
  });
});

describe('the SMS stand-in', () => {
  it('keeps an SMS under its number in E.164', async () => {
    const { status, messageId } = await sendSms({ ...SMS, type: 'transactional' });
    expect(status).toBe(201);
    expect(mailbox.sms('+33639980001')).toMatchObject([
      { id: messageId, from: 'BelleHeure', text: 'À demain' },
    ]);
  });

  it.each([
    ['no content', { ...SMS, content: undefined }, 'missing_parameter'],
    ['a national number', { ...SMS, recipient: '0639980001' }, 'invalid_parameter'],
    ['a long sender', { ...SMS, sender: 'BelleHeureParis' }, 'invalid_parameter'],
    ['an unknown field', { ...SMS, text: 'Bonjour' }, 'invalid_parameter'],
    ['broken JSON', '{"sender":', 'invalid_parameter'],
  ])('refuses %s', async (_, body, code) => {
    expect(await sendSms(body)).toMatchObject({ status: 400, code });
    expect(mailbox.sms()).toEqual([]);
  });

  it('refuses a wrong key, and fails on request', async () => {
    expect(await sendSms(SMS, 'wrong')).toMatchObject({ status: 401, code: 'unauthorized' });
    standIns.sms.failWith = 402;
    expect(await sendSms(SMS)).toMatchObject({ status: 402, code: 'not_enough_credits' });
    standIns.sms.failWith = undefined;
    expect(mailbox.sms()).toEqual([]);
  });
});

describe('the mailbox', () => {
  const sms = (text: string) => ({ kind: 'sms' as const, from: 'A', to: ['+33639980001'], text });
  const textsOf = (box: Mailbox) => box.sms().map(({ text }) => text);

  it('lists the newest first, by part of an address or by a phone as people write it', async () => {
    await sendMail();
    await sendSms(SMS);
    const kinds = async (to: string) => {
      const { items } = await (await open(`/api/messages?to=${to}`)).json();
      return items.map(({ kind }) => kind);
    };
    expect(await kinds('')).toEqual(['sms', 'mail']);
    expect(await kinds('ZOE@')).toEqual(['mail']);
    expect(await kinds('06 39 98 00 01')).toEqual(['sms']);
    expect(await kinds('personne')).toEqual([]);
    const [mail] = mailbox.mails();
    expect(await (await open(`/api/messages/${mail.id}`)).json()).toEqual(mail);
  });

  it('keeps its newest messages across a restart, even after a torn write', () => {
    const options = { folder: join(folder, 'kept'), capacity: { messages: 3, bytes: 1000 } };
    const before = new Mailbox(options);
    for (let n = 1; n <= 11; n++) before.add(sms(String(n)));
    writeFileSync(join(options.folder, '12.json'), '{"id":12,"ki');
    const after = new Mailbox(options);
    expect(textsOf(after)).toEqual(['9', '10', '11']);
    after.add(sms('x'.repeat(850)));
    expect(readdirSync(options.folder)).toEqual(['12.json']);
  });

  it('dates a message by the stack’s clock', () => {
    const file = join(folder, 'clock');
    writeFileSync(file, String(Date.parse('2031-07-14T10:00:00Z') - Date.now()));
    expect(new Mailbox({ clock: new Clock(file) }).add(sms('a')).receivedAt).toMatch(/^2031-07-14/);
  });

  it('shows markup in a message as text, and serves its HTML and files inert', async () => {
    const markup = '"><b id=injected>';
    const attachments = [{ filename: `${markup}.html`, content: markup }];
    await sendMail({ subject: markup, text: markup, html: markup, attachments });
    const path = `/messages/${mailbox.mails()[0].id}`;
    for (const page of [
      '/',
      `/?to=${markup}`,
      '/list',
      path,
      `${path}?view=text`,
      `${path}?view=source`,
    ]) {
      const source = await (await open(page)).text();
      expect(source).toContain('&#34;&#62;&#60;b id=injected');
      expect(source).not.toContain('<b id');
    }
    const policy = (await open(`${path}/html`)).headers.get('content-security-policy');
    expect(policy).toMatch(
      /^sandbox allow-popups allow-popups-to-escape-sandbox; default-src 'none'/,
    );
    const file = await open(`${path}/attachments/0`);
    expect(file.headers.get('content-disposition')).toMatch(/^attachment; filename="[\w.]+"$/);
    expect(await file.text()).toBe(markup);
  });

  it('adds links to a text, and changes nothing else', () => {
    const piece = fc.oneof(fc.string(), fc.webUrl({ withQueryParameters: true }));
    const property = fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join('');
      const unlinked = withLinks(text).source.replace(
        /<a href="http[^"<>]*" target="_blank">|<\/a>/g,
        '',
      );
      expect(unlinked).toBe(html`${text}`.source);
    });
    fc.assert(property, { seed: 1 });
    expect(withLinks('(http://site.test/a).').source).toContain('href="http://site.test/a"');
  });

  it('answers 404 for what it does not hold', async () => {
    const { messageId } = await sendSms(SMS);
    const sms = `/messages/${messageId}`;
    for (const path of ['/messages/0', '/api/messages/x', `${sms}/html`, `${sms}/attachments/0`]) {
      expect([path, (await open(path)).status]).toEqual([path, 404]);
    }
  });

  it('answers only under this machine’s own names', async () => {
    const statusAs = async (host: string) => {
      const [reply] = await once(
        get(`${standIns.url}/api/messages`, { headers: { host } }),
        'response',
      );
      return reply.resume().statusCode;
    };
    expect(await statusAs('localhost:8025')).toBe(200);
    expect(await statusAs('localhost.example.org')).toBe(403);
  });
});

it('answers in a container under its name there, and links to its published address', async () => {
  const reach = { name: 'stand-ins', url: 'http://127.0.0.1:8025' };
  const contained = new StandIns({ reach });
  await contained.start();
  const statusAs = async (host: string) => {
    const address = `http://127.0.0.1:${contained.port}/readyz`;
    const [reply] = await once(get(address, { headers: { host } }), 'response');
    return reply.resume().statusCode;
  };
  const statuses = await Promise.all(['stand-ins:3000', 'other:3000'].map(statusAs));
  await contained.stop();
  expect([statuses, contained.url]).toEqual([[200, 403], reach.url]);
});

describe('production', () => {
  const env = { PUBLIC_URL: 'https://site.test' };

  it('does not run the stand-ins', async () => {
    const start = serve({ ...env, PORT: '0', SMTP_PORT: '0', MAILBOX_DIR: folder });
    await expect(start).rejects.toThrow('Refused in production: the stand-ins.');
  });

  it('refuses the settings that point at them', () => {
    const schema = processSettings.extend({
      SMTP_URL: z.string(),
      SMS_API_KEY: z.string(),
      STRIPE_SECRET_KEY: z.string(),
      STRIPE_WEBHOOK_SECRET: z.string(),
    });
    expect(() => readSettings(schema, { ...env, ...standIns.settings })).toThrow(
      'Refused in production: a stand-in in SMTP_URL, a stand-in in SMS_API_KEY, ' +
        'a stand-in in STRIPE_SECRET_KEY, a stand-in in STRIPE_WEBHOOK_SECRET.',
    );
  });
});
