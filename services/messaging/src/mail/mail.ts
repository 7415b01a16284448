export interface MailLink {
  label: string;
  url: string;
}

/** What a mail says. Every string is plain text, which each rendering makes safe in its own way. */
export interface Mail {
  subject: string;
  heading: string;
  paragraphs: string[];
  /** Those with no value are left out. */
  facts?: [label: string, value: string | null | undefined][];
  /** Someone's own words: the only place where line breaks are kept. */
  quote?: string | null;
  action?: MailLink;
  /** Small print, after the action. */
  note?: string;
  footer?: MailLink;
  /** For a mail that its reader can stop: at a page, or by a POST from their mail client. */
  unsubscribe?: { url: string; oneClick: boolean };
  replyTo?: string;
  calendar?: CalendarFile;
}

export interface CalendarFile {
  method: 'REQUEST' | 'CANCEL';
  content: string;
}

export const BRAND = 'Belle Heure';

const BREAKS = /[\p{Cc}\u2028\u2029]+/gu;

export function oneLine(text: string): string {
  return text.replace(BREAKS, ' ').trim();
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\r\n]/).map(oneLine);
}

export function factsOf({ facts = [] }: Mail): [label: string, value: string][] {
  return facts.flatMap(([label, value]) => (value ? [[label, value] as [string, string]] : []));
}
