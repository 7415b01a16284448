import { STAND_IN_CREDENTIAL } from '@belle-heure/service-kit/process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer, type SMTPServerDataStream } from 'smtp-server';
import type { Mailbox } from './mailbox/mailbox';
import { parseMail } from './mailbox/parse-mail';
import { LOOPBACK } from './settings-for';

export const MAX_MAIL_BYTES = 5 * 1024 * 1024;

function refusal(responseCode: number, message: string): Error {
  return Object.assign(new Error(message), { responseCode });
}

/** A real SMTP server, which relays nothing. */
export class SmtpStandIn {
  /** By recipient, the code to refuse them with: 550 for good, 451 for now. */
  readonly refusals = new Map<string, number>();
  private server?: SMTPServer;

  constructor(
    private readonly mailbox: Mailbox,
    public port = 0,
    private readonly host = LOOPBACK,
  ) {}

  /** After a `stop`, it listens on the same port again. */
  async start(): Promise<void> {
    if (this.server) return;
    const server = new SMTPServer({
      banner: 'Belle Heure stand-in: nothing is relayed',
      size: MAX_MAIL_BYTES,
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      // A client may keep an idle connection open, which would hold up a stop.
      closeTimeout: 100,
      onAuth: ({ username, password }, _session, done) => {
        if (password === STAND_IN_CREDENTIAL) done(null, { user: username });
        else done(refusal(535, 'Invalid credentials'));
      },
      onRcptTo: ({ address }, _session, done) => {
        const code = this.refusals.get(address);
        done(code === undefined ? null : refusal(code, 'Mailbox unavailable'));
      },
      onData: (stream, { envelope }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        this.receive(stream, recipients).then(() => done(), done);
      },
    });
    // A client that hangs up is no reason to stop.
    server.on('error', () => undefined);
    const listener = server.listen(this.port, this.host);
    await once(listener, 'listening');
    this.port = (listener.address() as AddressInfo).port;
    this.server = server;
  }

  async stop(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    if (server) await new Promise<void>((resolve) => server.close(resolve));
  }

  private async receive(stream: SMTPServerDataStream, recipients: string[]): Promise<void> {
    const chunks: Buffer[] = [];
    for await (const chunk of stream) if (!stream.sizeExceeded) chunks.push(chunk as Buffer);
    if (stream.sizeExceeded) throw refusal(552, 'Message too large');
    this.mailbox.add(await parseMail(Buffer.concat(chunks), recipients));
  }
}
