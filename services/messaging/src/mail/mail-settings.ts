import addressparser from 'nodemailer/lib/addressparser';
import { z } from 'zod';

export interface Sender {
  name: string;
  address: string;
}

const senderSetting = z
  .string()
  .transform((text) => addressparser(text, { flatten: true }))
  .pipe(
    z.tuple(
      [z.object({ name: z.string(), address: z.email('expected Name <address>') })],
      'expected one address',
    ),
  )
  .transform(([sender]): Sender => sender);

export const mailSettings = {
  SMTP_URL: z.union(
    [z.literal('off'), z.url({ protocol: /^smtps?$/ })],
    'expected an smtp:// or smtps:// address',
  ),
  MAIL_FROM: senderSetting,
  OPERATOR_EMAIL: z.email('expected an e-mail address'),
};

/** Production has no defaults: mail from a made-up address would be thrown away unseen. */
export const LOCAL_MAIL_DEFAULTS = {
  MAIL_FROM: 'Belle Heure <bonjour@belle-heure.example>',
  OPERATOR_EMAIL: 'equipe@belle-heure.example',
};
