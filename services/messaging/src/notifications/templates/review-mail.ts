import { REVIEW_VISITS_PATH } from '@belle-heure/contracts';
import type { Mail } from '../../mail/mail';
import type { MailTemplate } from '../template';
import { servicesOf, when, type Booking } from './booking-details';
import { dropIfChanged } from './still-true';

export const reviewMail: MailTemplate<Booking> = {
  channel: 'email',
  preference: 'reviewEmail',
  async write(booking, sending): Promise<Mail> {
    await dropIfChanged(booking, sending);
    const { provider, client } = booking;
    return {
      subject: `Votre avis sur ${provider.name}`,
      heading: 'Comment s’est passé votre rendez-vous\u00a0?',
      paragraphs: [
        `Bonjour ${client.firstName},`,
        `Quelques mots suffisent\u00a0: votre avis aide ${provider.name}, et guide celles et ceux qui hésitent.`,
      ],
      facts: [
        ['Date', when(booking, booking.startsAt, 'full')],
        ['Service', servicesOf(booking)],
      ],
      action: { label: 'Donner mon avis', url: sending.url(REVIEW_VISITS_PATH) },
    };
  },
};
