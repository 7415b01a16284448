import type { Mail, MessageSummary } from '@belle-heure/stand-ins';
import { expect } from '@playwright/test';
import { call } from './stack-api';

const PATIENCE_MS = 30_000;

/** What a stack's stand-ins received: the shared stack's, unless one is given. */
export class Mailbox {
  /** The mailbox page. */
  readonly url: string;

  constructor(stack?: { standIns?: { url: string } }) {
    const url = stack ? stack.standIns?.url : process.env.E2E_MAILBOX_URL;
    if (!url) throw new Error('With E2E_BASE_URL, set E2E_MAILBOX_URL to that site’s mailbox.');
    this.url = url;
  }

  /** As they stand, oldest first: every mail and SMS, or those for one address or E.164 phone. */
  async messages(to?: string): Promise<MessageSummary[]> {
    const { body } = await call<{ items: MessageSummary[] }>(`${this.url}/api/messages`);
    return body.items.filter((item) => to === undefined || item.to.includes(to)).reverse();
  }

  async subjects(to: string): Promise<(string | undefined)[]> {
    return (await this.messages(to)).map(({ subject }) => subject);
  }

  /** Waits for a mail, and resolves to the latest that matches. */
  async mail(to: string, subject: RegExp): Promise<Mail> {
    const { id } = await this.waitFor(to, 'subject', subject);
    return (await call<Mail>(`${this.url}/api/messages/${id}`)).body;
  }

  /** Waits for an SMS, and resolves to the latest that matches. */
  sms(phone: string, text = /./): Promise<MessageSummary> {
    return this.waitFor(phone, 'text', text);
  }

  /** The first address in a message's text that matches. */
  link({ text }: MessageSummary, pattern: RegExp): string {
    const link = text.match(/https?:\/\/[^\s<>"]+/g)?.find((url) => pattern.test(url));
    if (!link) throw new Error(`No link matches ${pattern} in:\n${text}`);
    return link;
  }

  private async waitFor(
    to: string,
    field: 'subject' | 'text',
    pattern: RegExp,
  ): Promise<MessageSummary> {
    let messages: MessageSummary[] = [];
    const fields = async () => {
      messages = await this.messages(to);
      return messages.map((message) => message[field]);
    };
    await expect
      .poll(fields, { intervals: [100], timeout: PATIENCE_MS })
      .toContainEqual(expect.stringMatching(pattern));
    return messages.findLast((message) => pattern.test(message[field] ?? ''))!;
  }
}
