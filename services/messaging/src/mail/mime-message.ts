import type { SendMailOptions } from 'nodemailer';
import { oneLine, type Mail } from './mail';
import { mailHtml } from './mail-html';
import type { Sender } from './mail-settings';
import { mailText } from './mail-text';

export interface Postmark {
  /** The same at each attempt, so that a mailbox can discard a second copy. */
  id: string;
  from: Sender;
  to: string;
  date: Date;
}

/** As an object, an address is never read as a list of several. */
function mailbox(address: string): Sender {
  return { name: '', address: oneLine(address) };
}

export function mimeMessage(mail: Mail, { id, from, to, date }: Postmark): SendMailOptions {
  const { subject, replyTo, unsubscribe, calendar } = mail;
  return {
    messageId: `<${id}@${from.address.split('@').at(-1)}>`,
    date,
    from,
    to: mailbox(to),
    replyTo: replyTo === undefined ? undefined : mailbox(replyTo),
    // A reader would decode what looks like an encoded word, and line breaks with it.
    subject: oneLine(subject).replaceAll('=?', '= ?'),
    text: mailText(mail),
    html: mailHtml(mail),
    icalEvent: calendar && { ...calendar, filename: 'rendez-vous.ics' },
    headers: {
      'Auto-Submitted': 'auto-generated',
      ...(unsubscribe && {
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribe.url}>` },
      }),
      ...(unsubscribe?.oneClick && { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' }),
    },
  };
}
