import { formatPhone } from '@belle-heure/locale';
import { Clock } from '@belle-heure/service-kit/process';
import type { Incoming, Mail, Message, Sms } from './message';
import { MessageFiles } from './message-files';

const CAPACITY = { messages: 1000, bytes: 50 * 1024 * 1024 };

const compact = (text: string): string => text.toLowerCase().replace(/[\s.]/g, '');

export interface MailboxOptions {
  /** Where messages are kept across restarts; without it, they are only in memory. */
  folder?: string;
  clock?: Clock;
  capacity?: typeof CAPACITY;
}

/** What the stand-ins received. Past its capacity, the oldest messages make room. */
export class Mailbox {
  private readonly entries: { message: Message; bytes: number }[] = [];
  private readonly files?: MessageFiles;
  private bytes = 0;
  private lastId = 0;

  constructor(private readonly options: MailboxOptions = {}) {
    if (options.folder) this.files = new MessageFiles(options.folder);
    for (const message of this.files?.readAll() ?? []) this.hold(message);
  }

  add(incoming: Incoming<Mail> | Incoming<Sms>): Message {
    const receivedAt = (this.options.clock ?? new Clock()).now().toISOString();
    const message = { ...incoming, id: this.lastId + 1, receivedAt };
    this.files?.write(message);
    this.hold(message);
    return message;
  }

  find(id: number): Message | undefined {
    return this.all().find((message) => message.id === id);
  }

  /** Newest first, by part of an address, or of a phone in its national or international form. */
  search(recipient = ''): Message[] {
    const matches = (address: string): boolean =>
      [address, formatPhone(address)].some((form) => compact(form).includes(compact(recipient)));
    return this.all()
      .filter(({ to }) => to.some(matches))
      .reverse();
  }

  /** Oldest first; all of them, or those for exactly this address. */
  mails(address?: string): Mail[] {
    return this.all(address).filter((message) => message.kind === 'mail');
  }

  sms(phone?: string): Sms[] {
    return this.all(phone).filter((message) => message.kind === 'sms');
  }

  clear(): void {
    while (this.entries.length > 0) this.dropOldest();
  }

  private all(recipient?: string): Message[] {
    const messages = this.entries.map(({ message }) => message);
    return messages.filter(({ to }) => recipient === undefined || to.includes(recipient));
  }

  private hold(message: Message): void {
    const { capacity = CAPACITY } = this.options;
    const bytes = Buffer.byteLength(JSON.stringify(message));
    this.entries.push({ message, bytes });
    this.bytes += bytes;
    this.lastId = message.id;
    while (this.entries.length > capacity.messages || this.bytes > capacity.bytes) {
      this.dropOldest();
    }
  }

  private dropOldest(): void {
    const oldest = this.entries.shift();
    if (!oldest) return;
    this.bytes -= oldest.bytes;
    this.files?.remove(oldest.message);
  }
}
