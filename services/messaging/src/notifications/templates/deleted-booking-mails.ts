import { BRAND, type Mail } from '../../mail/mail';
import type { MailTemplate } from '../template';
import { calendarOf, clientFacts, visitFacts, when, type Booking } from './booking-details';
import { depositParagraphs } from './deposit-wording';

interface Deletion {
  booking: Booking;
  at: string;
}

const TEAM = `L’équipe de ${BRAND}`;

const wasToCome = ({ booking, at }: Deletion): boolean =>
  Date.parse(at) < Date.parse(booking.endsAt);

export const clientDeletedBookingMail: MailTemplate<Deletion> = {
  channel: 'email',
  write(deletion, sending): Mail {
    const { booking, at } = deletion;
    const { provider, client, startsAt } = booking;
    const toCome = wasToCome(deletion);
    const fate = toCome ? 'annulé' : 'supprimé';
    return {
      subject: `Rendez-vous ${fate}\u00a0: ${provider.name}, ${when(booking, startsAt)}`,
      heading: `Votre rendez-vous est ${fate}`,
      paragraphs: [
        `Bonjour ${client.firstName},`,
        toCome
          ? `${TEAM} a supprimé votre rendez-vous avec ${provider.name}\u00a0: il n’aura pas lieu. Nous en sommes désolés.`
          : `${TEAM} a retiré de votre historique ce rendez-vous avec ${provider.name}, ainsi que l’avis et les points de fidélité qui pouvaient s’y rattacher.`,
        ...depositParagraphs(booking, at),
      ],
      facts: clientFacts(booking),
      ...(client.accountId !== null && {
        action: { label: 'Voir mes réservations', url: sending.url('/bookings') },
      }),
      ...(toCome && {
        note: 'Le fichier joint retire ce rendez-vous de votre agenda.',
        calendar: calendarOf({ ...booking, status: 'cancelled' }, at, sending),
      }),
    };
  },
};

/** Sent whatever the owner's preferences, since the agenda keeps no trace of the booking. */
export const ownerDeletedBookingMail: MailTemplate<Deletion> = {
  channel: 'email',
  write(deletion, sending): Mail {
    const { booking } = deletion;
    const name = [booking.client.firstName, booking.client.lastName].filter(Boolean).join(' ');
    const heading = 'Un rendez-vous est supprimé';
    const effect = wasToCome(deletion)
      ? 'Le créneau est libéré.'
      : 'Il ne compte plus dans vos chiffres, ni sur sa carte de fidélité.';
    return {
      subject: `${heading}\u00a0: ${name}, ${when(booking, booking.startsAt)}`,
      heading,
      paragraphs: [`${TEAM} a supprimé ce rendez-vous. ${effect}`],
      facts: [['Client', name], ...visitFacts(booking)],
      action: { label: 'Voir mes réservations', url: sending.url('/pro/dashboard?tab=bookings') },
    };
  },
};
