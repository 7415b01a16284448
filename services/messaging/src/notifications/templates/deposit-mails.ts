import type { StateOf } from '@belle-heure/contracts';
import { formatDateTime, formatEuros, formatPhone } from '@belle-heure/locale';
import type { Mail } from '../../mail/mail';
import type { MailTemplate } from '../template';
import { clientFacts, manageUrl, visitFacts, when, type Booking } from './booking-details';
import { dropIfChanged } from './still-true';

type Payment = StateOf<'billing.deposit.changed'>;

const amountOf = ({ deposit }: Booking): string => formatEuros(deposit?.amountCents ?? 0);

function paymentFacts({ amountCents, title, startsAt, timeZone }: Payment): Mail['facts'] {
  return [
    ['Montant', formatEuros(amountCents)],
    ['Service', title],
    ['Date', formatDateTime(startsAt, timeZone, 'full')],
  ];
}

export const depositKeptMail: MailTemplate<Booking> = {
  channel: 'email',
  async write(booking, sending): Promise<Mail> {
    await dropIfChanged(booking, sending);
    const { provider, client, startsAt } = booking;
    return {
      subject: `Arrhes conservées\u00a0: ${provider.name}, ${when(booking, startsAt)}`,
      heading: 'Vos arrhes sont conservées',
      paragraphs: [
        `Bonjour ${client.firstName},`,
        `${provider.name} a noté votre absence à ce rendez-vous. Comme annoncé à la réservation, vos arrhes de ${amountOf(booking)} lui restent acquises.`,
        'S’il s’agit d’une erreur, contactez l’établissement\u00a0: il peut la corriger.',
      ],
      facts: clientFacts(booking),
      action: { label: 'Voir mon rendez-vous', url: await manageUrl(booking, sending) },
    };
  },
};

/** Sent whatever the owner's preferences, since it states a debt. */
export const depositOwedMail: MailTemplate<Booking> = {
  channel: 'email',
  write(booking, sending): Mail {
    const { client, startsAt } = booking;
    const name = [client.firstName, client.lastName].filter(Boolean).join(' ');
    const amount = amountOf(booking);
    return {
      subject: `Vous devez ${amount} à ${name}\u00a0: rendez-vous du ${when(booking, startsAt)} annulé`,
      heading: `Il vous reste ${amount} à verser`,
      paragraphs: [
        `Les arrhes de ${name}, soit ${amount}, lui sont remboursées depuis votre compte Stripe.`,
        `Un professionnel qui annule un rendez-vous confirmé doit le double des arrhes (article L. 214-1 du Code de la consommation). Vous lui devez donc encore ${amount}, à lui régler directement\u00a0: Belle Heure ne les prélève pas.`,
      ],
      facts: [...visitFacts(booking), ['Téléphone', client.phone && formatPhone(client.phone)]],
      action: { label: 'Voir mes réservations', url: sending.url('/pro/dashboard?tab=bookings') },
    };
  },
};

export const clientRefundMail: MailTemplate<Payment> = {
  channel: 'email',
  write(payment, sending): Mail {
    const { establishment, news, late } = payment;
    const arrhes = `vos arrhes de ${formatEuros(payment.amountCents)}`;
    const failed = news === 'refund-failed';
    return {
      subject: `${failed ? 'Remboursement retardé' : 'Arrhes remboursées'}\u00a0: ${establishment}`,
      heading: failed ? 'Votre remboursement est retardé' : 'Vos arrhes sont remboursées',
      paragraphs: [
        'Bonjour,',
        ...(late
          ? [
              'Votre créneau n’était plus retenu à l’arrivée de votre paiement\u00a0: ce rendez-vous n’aura pas lieu.',
            ]
          : []),
        failed
          ? `Le remboursement de ${arrhes} n’a pas abouti. Nous le retentons chaque jour. Si votre carte n’est plus valable, contactez ${establishment}, qui peut vous rembourser autrement.`
          : `${establishment} vous rembourse ${arrhes}, sur la carte qui les a payées. Selon votre banque, comptez 5 à 10 jours ouvrés.`,
      ],
      facts: paymentFacts(payment),
      action: { label: 'Voir mes réservations', url: sending.url('/bookings?period=past') },
    };
  },
};

export const ownerRefundFailedMail: MailTemplate<Payment> = {
  channel: 'email',
  write: (payment, sending): Mail => ({
    subject: `Un remboursement d’arrhes a échoué\u00a0: ${formatEuros(payment.amountCents)}`,
    heading: 'Un remboursement a échoué',
    paragraphs: [
      'Stripe n’a pas pu rendre ses arrhes à l’un de vos clients. Nous réessayons chaque jour\u00a0: vérifiez l’état de votre compte Stripe.',
      'Si vous remboursez ce client autrement, indiquez-le d’abord dans votre espace, pour ne pas payer deux fois.',
    ],
    facts: paymentFacts(payment),
    action: { label: 'Voir les remboursements', url: sending.url('/pro/dashboard?tab=deposits') },
  }),
};
