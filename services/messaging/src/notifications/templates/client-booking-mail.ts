import type { Mail } from '../../mail/mail';
import type { BookingChange, BookingNews } from '../booking-news';
import type { MailTemplate } from '../template';
import { calendarOf, clientFacts, manageUrl, when } from './booking-details';
import { depositParagraphs } from './deposit-wording';
import { forWholeSeries } from './series-wording';
import { dropIfChanged, NEWS_STAYS_FRESH_MS } from './still-true';

type Wording = (booking: BookingChange) => [subject: string, heading: string, ...body: string[]];

function awaited(booking: BookingChange): string {
  const limit = booking.expiresAt
    ? ` au plus tard ${when(booking, booking.expiresAt, 'long')}`
    : '';
  return `Ce créneau vous est réservé en attendant la réponse de l’établissement. Nous vous écrirons${limit}.`;
}

const WORDING: Record<BookingNews, Wording> = {
  requested: (booking) => [
    'Demande de rendez-vous reçue',
    'Votre demande est bien reçue',
    `Nous avons transmis votre demande à ${booking.provider.name}.`,
    awaited(booking),
  ],
  confirmed: ({ provider }) => [
    'Rendez-vous confirmé',
    'Votre rendez-vous est confirmé',
    `C’est noté\u00a0: vous avez rendez-vous avec ${provider.name}.`,
  ],
  reopened: (booking) => [
    'Rendez-vous en attente',
    'Votre rendez-vous est en attente',
    `${booking.provider.name} a remis votre rendez-vous en attente de confirmation.`,
    awaited(booking),
  ],
  moved: (booking) => {
    const { provider, previous, startsAt, lastChange, status } = booking;
    const sameTime = previous?.startsAt === startsAt;
    const verb = sameTime ? 'modifié' : 'déplacé';
    const former =
      previous && !sameTime ? `, d’abord prévu ${when(booking, previous.startsAt, 'long')}` : '';
    return [
      `Rendez-vous ${verb}`,
      `Votre rendez-vous est ${verb}`,
      lastChange.by === 'client'
        ? `Vous avez ${verb} votre rendez-vous avec ${provider.name}${former}.`
        : `${provider.name} a ${verb} votre rendez-vous${former}.`,
      ...(status === 'pending' ? [awaited(booking)] : []),
    ];
  },
  cancelled: ({ provider, cancelledBy, deposit }) => [
    'Rendez-vous annulé',
    'Votre rendez-vous est annulé',
    cancelledBy === 'client'
      ? `Vous avez annulé votre rendez-vous avec ${provider.name}.`
      : deposit?.reason === 'agreed'
        ? `${provider.name} a annulé votre rendez-vous, comme convenu avec vous.`
        : provider.closed
          ? `${provider.name} n’est plus sur Belle Heure\u00a0: ses rendez-vous à venir sont annulés. Nous en sommes désolés.`
          : `${provider.name} ne pourra pas vous recevoir à cette date. Nous en sommes désolés.`,
  ],
  expired: ({ provider }) => [
    'Demande de rendez-vous expirée',
    'Votre demande a expiré',
    `${provider.name} n’a pas répondu à temps\u00a0: ce rendez-vous n’aura pas lieu.`,
  ],
};

export const clientBookingMail: MailTemplate<{ news: BookingNews; booking: BookingChange }> = {
  channel: 'email',
  async write({ news, booking }, sending): Promise<Mail> {
    await dropIfChanged(booking, sending, NEWS_STAYS_FRESH_MS);
    const [subject, heading, ...paragraphs] = WORDING[news](booking);
    const over = booking.status === 'cancelled';
    const mail: Mail = {
      subject: `${subject}\u00a0: ${booking.provider.name}, ${when(booking, booking.startsAt)}`,
      heading,
      paragraphs: [
        `Bonjour ${booking.client.firstName},`,
        ...paragraphs,
        ...depositParagraphs(booking, booking.lastChange.at),
      ],
      facts: clientFacts(booking),
      action: {
        label: over ? 'Voir mon rendez-vous' : 'Gérer mon rendez-vous',
        url: await manageUrl(booking, sending),
      },
      note: over
        ? 'Le fichier joint retire ce rendez-vous de votre agenda.'
        : 'Le fichier joint inscrit ce rendez-vous dans votre agenda. Ne transférez pas cet e-mail\u00a0: son lien permet de gérer votre rendez-vous.',
      calendar: calendarOf(booking, booking.lastChange.at, sending),
    };
    return forWholeSeries(mail, booking);
  },
};
