import PostalMime from 'postal-mime';
import type { Incoming, Mail } from './message';

export async function parseMail(raw: Buffer, recipients: string[]): Promise<Incoming<Mail>> {
  const mail = await PostalMime.parse(raw, { attachmentEncoding: 'base64' });
  const { name, address = '' } = mail.from ?? {};
  return {
    kind: 'mail',
    from: name ? `${name} <${address}>` : address,
    to: recipients,
    subject: mail.subject ?? '',
    text: mail.text ?? '',
    html: mail.html ?? '',
    headers: mail.headers.map(({ key, value }) => ({ key, value })),
    attachments: mail.attachments.map(({ filename, mimeType, content }) => ({
      filename: filename ?? '',
      contentType: mimeType,
      base64: content as string,
    })),
    raw: raw.toString(),
  };
}
