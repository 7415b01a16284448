import { plural } from '@belle-heure/locale';
import type { Mail } from '../../mail/mail';
import type { BookingChange } from '../booking-news';
import { when } from './booking-details';

/** Turns the mail about one booking into the only one for its series, when it speaks for one. */
export function forWholeSeries(mail: Mail, booking: BookingChange): Mail {
  const { laterStarts, startsAt, provider, status, client } = booking;
  if (laterStarts.length === 0) return mail;
  const count = plural(laterStarts.length + 1, 'rendez-vous', 'rendez-vous');
  const cancelled = status === 'cancelled';
  const outcome = cancelled ? 'annulés' : 'confirmés';
  return {
    ...mail,
    subject: `${count} ${outcome}\u00a0: ${provider.name}, à partir du ${when(booking, startsAt)}`,
    heading: `Vos ${count} sont ${outcome}`,
    paragraphs: [
      `Bonjour ${client.firstName},`,
      cancelled
        ? `${provider.name} ${provider.closed ? 'n’est plus sur Belle Heure, ce qui annule' : 'a annulé'} les rendez-vous ci-dessous.`
        : `C’est noté\u00a0: vous avez rendez-vous avec ${provider.name} aux dates ci-dessous.`,
    ],
    facts: [
      ...(mail.facts ?? []),
      ...laterStarts.map((start): [string, string] => ['Puis', when(booking, start, 'full')]),
    ],
    note: `Le lien et le fichier joint ne concernent que la première date. ${mail.note ?? ''}`,
  };
}
