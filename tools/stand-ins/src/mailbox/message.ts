export interface MessageSummary {
  id: number;
  kind: 'mail' | 'sms';
  /** In business time. */
  receivedAt: string;
  from: string;
  /** A mail's envelope recipients, whatever its headers say; an SMS's phone, in E.164. */
  to: string[];
  subject?: string;
  text: string;
}

export interface MailAttachment {
  /** Empty for a part that is no file, such as the invitation that mail programs display. */
  filename: string;
  contentType: string;
  base64: string;
}

export interface Mail extends MessageSummary {
  kind: 'mail';
  subject: string;
  html: string;
  /** Keys are in lower case. */
  headers: { key: string; value: string }[];
  attachments: MailAttachment[];
  raw: string;
}

export interface Sms extends MessageSummary {
  kind: 'sms';
}

export type Message = Mail | Sms;

export type Incoming<Kind extends Message> = Omit<Kind, 'id' | 'receivedAt'>;

export function summaryOf(message: Message): MessageSummary {
  const { id, kind, receivedAt, from, to, subject, text } = message;
  return { id, kind, receivedAt, from, to, subject, text };
}
