import {
  confirmNewsletterPath,
  oneClickUnsubscribePath,
  unsubscribePath,
  type EventData,
} from '@belle-heure/contracts';
import type { Mail } from '../../mail/mail';
import type { MailTemplate } from '../template';
import { validUntil } from './account-templates';

export const newsletterRequestMail: MailTemplate<EventData<'catalogue.newsletter.requested'>> = {
  channel: 'email',
  write: async ({ sealedToken, expiresAt }, sending) => ({
    subject: 'Confirmez votre inscription à la newsletter',
    heading: 'Encore un clic',
    paragraphs: ['Confirmez votre inscription pour recevoir la newsletter de Belle Heure.'],
    action: {
      label: 'Confirmer mon inscription',
      url: sending.url(confirmNewsletterPath(await sending.unseal(sealedToken))),
    },
    note: `${validUntil(expiresAt)} Si vous n’avez rien demandé, ignorez cet e-mail\u00a0: vous ne recevrez pas la newsletter.`,
  }),
};

export const newsletterWelcomeMail: MailTemplate<EventData<'catalogue.newsletter.confirmed'>> = {
  channel: 'email',
  async write({ sealedUnsubscribeToken }, sending): Promise<Mail> {
    const token = await sending.unseal(sealedUnsubscribeToken);
    return {
      subject: 'Votre inscription à la newsletter est confirmée',
      heading: 'Merci, et bienvenue',
      paragraphs: [
        'Votre inscription à la newsletter de Belle Heure est confirmée.',
        'Vous pouvez vous désinscrire à tout moment, par le lien au bas de cet e-mail.',
      ],
      action: { label: 'Lire le blog', url: sending.url('/blog') },
      footer: { label: 'Me désinscrire', url: sending.url(unsubscribePath(token)) },
      unsubscribe: { url: sending.url(oneClickUnsubscribePath(token)), oneClick: true },
    };
  },
};
