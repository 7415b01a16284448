import { offerPath, type EventData } from '@belle-heure/contracts';
import {
  formatAddress,
  formatDateTime,
  formatEuros,
  formatPhone,
  formatTime,
} from '@belle-heure/locale';
import type { Mail } from '../../mail/mail';
import { Dropped } from '../../outbox/setbacks';
import { fitSms } from '../../sms/gsm-text';
import { endOfNight } from '../../sms/night';
import type { MailTemplate, Sending, SmsTemplate } from '../template';

type Offer = EventData<'booking.offer.made'>;

async function linkOf({ sealedToken }: Offer, sending: Sending): Promise<string> {
  return sending.url(offerPath(await sending.unseal(sealedToken)));
}

export const offerMail: MailTemplate<Offer> = {
  channel: 'email',
  async write(offer, sending): Promise<Mail> {
    const { provider, services, startsAt, timeZone } = offer;
    const deadline = formatTime(offer.expiresAt, timeZone);
    const place = offer.location ?? formatAddress(provider.address);
    return {
      subject: `Un créneau s’est libéré\u00a0: ${provider.name}, ${formatDateTime(startsAt, timeZone)}`,
      heading: 'Un créneau s’est libéré',
      paragraphs: [
        `Bonjour ${offer.client.firstName},`,
        `${provider.name} a une place le ${formatDateTime(startsAt, timeZone, 'long')}. Elle vous est réservée jusqu’à ${deadline}, puis sera proposée à quelqu’un d’autre.`,
      ],
      facts: [
        ['Date', formatDateTime(startsAt, timeZone, 'full')],
        [
          services.length > 1 ? 'Services' : 'Service',
          services.map(({ title }) => title).join(', '),
        ],
        ['Avec', offer.staffName],
        ['Prix', formatEuros(offer.priceCents)],
        ['Lieu', offer.atHome ? 'À votre domicile' : place],
        ['Téléphone', formatPhone(provider.phone)],
      ],
      action: { label: 'Voir le créneau', url: await linkOf(offer, sending) },
      note: 'Vous recevez ce message parce que vous êtes sur la liste d’attente de ce jour. Rien n’est réservé sans votre confirmation.',
    };
  },
};

export const offerSms: SmsTemplate<Offer> = {
  channel: 'sms',
  preference: 'offerSms',
  async write(offer, sending): Promise<string> {
    const { provider, startsAt, expiresAt, timeZone } = offer;
    // The offer would be over by the morning.
    if (endOfNight(sending.now, timeZone)) throw new Dropped('night');
    const compact = (text: string): string => text.replace(/\sh\s/, 'h');
    const when = compact(formatDateTime(startsAt, timeZone));
    const deadline = compact(formatTime(expiresAt, timeZone));
    const link = await linkOf(offer, sending);
    return fitSms(
      provider.name,
      (name) => `${name} : place libre ${when}, gardée jusqu'à ${deadline}. ${link}`,
    );
  },
};
