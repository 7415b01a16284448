import type { EventData } from '@belle-heure/contracts';
import type { MailTemplate } from '../template';

export const applicationMail: MailTemplate<EventData<'catalogue.application.received'>> = {
  channel: 'email',
  write: ({ name, email, offerTitle, link, message }) => ({
    subject: `Candidature de ${name}${offerTitle ? `\u00a0: ${offerTitle}` : ''}`,
    heading: 'Nouvelle candidature',
    paragraphs: [],
    facts: [
      ['Nom', name],
      ['Poste', offerTitle ?? 'Candidature spontanée'],
      ['E-mail', email],
      ['Lien', link],
    ],
    quote: message,
    note: 'Répondez à cet e-mail pour écrire à cette personne.',
    replyTo: email,
  }),
};
