import { verifyEmailPath, type EventData } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import type { MailTemplate, SmsTemplate } from '../template';

export function validUntil(expiresAt: string): string {
  return `Ce lien est valable jusqu’au ${formatDateTime(expiresAt, 'Europe/Paris', 'long')}, heure de Paris.`;
}

/** It quotes nothing that was typed at sign-up, since anyone can type anyone's address. */
export const verificationMail: MailTemplate<EventData<'identity.verification.requested'>> = {
  channel: 'email',
  write: async ({ sealedToken, expiresAt }, sending) => ({
    subject: 'Confirmez votre adresse e-mail',
    heading: 'Bienvenue sur Belle Heure',
    paragraphs: ['Il ne reste qu’à confirmer que cette adresse e-mail est bien la vôtre.'],
    action: {
      label: 'Confirmer mon adresse',
      url: sending.url(verifyEmailPath(await sending.unseal(sealedToken))),
    },
    note: `${validUntil(expiresAt)} Si vous n’avez pas créé de compte, ignorez cet e-mail.`,
  }),
};

/** Someone is waiting for a code, so it leaves at night too. */
export const codeSms: SmsTemplate<{ sealedCode: string }> = {
  channel: 'sms',
  write: async ({ sealedCode }, sending) =>
    `${await sending.unseal(sealedCode)} est votre code Belle Heure. Ne le donnez à personne.`,
};
