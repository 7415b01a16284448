import { formatDay, formatPhone, formatTime, wallTimeIn } from '@belle-heure/locale';
import type { Mail } from '../../mail/mail';
import { Postponed } from '../../outbox/setbacks';
import { fitSms } from '../../sms/gsm-text';
import { endOfNight } from '../../sms/night';
import type { MailTemplate, SmsTemplate } from '../template';
import { calendarOf, clientFacts, manageUrl, when, type Booking } from './booking-details';
import { depositParagraphs } from './deposit-wording';
import { dropIfChanged } from './still-true';

export const reminderMail: MailTemplate<Booking> = {
  channel: 'email',
  preference: 'reminderEmail',
  async write(booking, sending): Promise<Mail> {
    await dropIfChanged(booking, sending);
    const { provider, client, startsAt } = booking;
    return {
      subject: `Rappel\u00a0: ${provider.name}, ${when(booking, startsAt)}`,
      heading: 'Votre rendez-vous approche',
      paragraphs: [
        `Bonjour ${client.firstName},`,
        `${provider.name} ${booking.homeVisit ? 'se déplacera' : 'vous attend'} ${when(booking, startsAt, 'long')}.`,
        ...depositParagraphs(booking, sending.now),
      ],
      facts: clientFacts(booking),
      action: { label: 'Gérer mon rendez-vous', url: await manageUrl(booking, sending) },
      note: 'Un empêchement\u00a0? Prévenez l’établissement au plus tôt, pour que le créneau profite à quelqu’un d’autre.',
      calendar: calendarOf(booking, sending.now.toISOString(), sending),
    };
  },
};

export const reminderSms: SmsTemplate<Booking> = {
  channel: 'sms',
  preference: 'reminderSms',
  async write(booking, sending): Promise<string> {
    await dropIfChanged(booking, sending);
    const { provider, startsAt, timeZone } = booking;
    const morning = endOfNight(sending.now, timeZone);
    if (morning) throw new Postponed('night', morning);
    const day = formatDay(wallTimeIn(startsAt, timeZone).date, 'long');
    const time = formatTime(startsAt, timeZone).replace(/\s/g, '');
    return fitSms(
      provider.name,
      (name) =>
        `Rappel : rendez-vous ${day} à ${time} avec ${name}. Pour tout changement : ${formatPhone(provider.phone)}.`,
    );
  },
};
