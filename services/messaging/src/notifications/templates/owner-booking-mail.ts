import { ERASED_NAME } from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import type { Mail } from '../../mail/mail';
import type { BookingChange, BookingNews } from '../booking-news';
import type { MailTemplate } from '../template';
import { visitFacts, when } from './booking-details';
import { dropIfChanged, NEWS_STAYS_FRESH_MS } from './still-true';

const WORDING: Record<BookingNews, [heading: string, clientDid: string]> = {
  requested: ['Nouvelle demande', 'souhaite prendre rendez-vous.'],
  confirmed: ['Nouveau rendez-vous', 'a pris rendez-vous. Il est déjà confirmé.'],
  reopened: ['Rendez-vous en attente', 'attend de nouveau votre confirmation.'],
  moved: ['Un rendez-vous est déplacé', 'a déplacé son rendez-vous.'],
  cancelled: ['Un rendez-vous est annulé', 'a annulé son rendez-vous. Le créneau est libéré.'],
  expired: ['Une demande a expiré', 'n’a pas eu de réponse à temps. Le créneau est libéré.'],
};

export const ownerBookingMail: MailTemplate<{ news: BookingNews; booking: BookingChange }> = {
  channel: 'email',
  preference: 'agendaEmail',
  async write({ news, booking }, sending): Promise<Mail> {
    await dropIfChanged(booking, sending, NEWS_STAYS_FRESH_MS);
    const { client, previous, startsAt, status, expiresAt } = booking;
    const [heading, clientDid] = WORDING[news];
    const name = [client.firstName, client.lastName].filter(Boolean).join(' ');
    const pending = status === 'pending';
    return {
      subject: `${heading}\u00a0: ${name}, ${when(booking, startsAt)}`,
      heading,
      paragraphs: [
        `${name === ERASED_NAME ? 'Une personne qui a supprimé son compte' : name} ${clientDid}`,
        ...(pending && expiresAt
          ? [`Sans réponse de votre part, la demande expirera ${when(booking, expiresAt, 'long')}.`]
          : []),
      ],
      facts: [
        ...visitFacts(booking),
        [
          'Auparavant',
          news === 'moved' && previous ? when(booking, previous.startsAt, 'full') : null,
        ],
        ['Téléphone', client.phone && formatPhone(client.phone)],
      ],
      quote: status === 'cancelled' ? null : booking.notes,
      action: {
        label: pending ? 'Répondre à la demande' : 'Voir mes réservations',
        url: sending.url('/pro/dashboard?tab=bookings'),
      },
    };
  },
};
