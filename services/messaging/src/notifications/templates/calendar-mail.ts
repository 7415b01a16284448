import type { EventData } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import type { Mail } from '../../mail/mail';
import type { MailTemplate } from '../template';

export const stalledCalendarMail: MailTemplate<EventData<'booking.calendar.stalled'>> = {
  channel: 'email',
  write: ({ name, staffName, readAt, timeZone, reason }, sending): Mail => ({
    subject: `Un agenda externe ne se met plus à jour\u00a0: ${name}`,
    heading: 'Un agenda externe ne se met plus à jour',
    paragraphs: [
      `Nous n’arrivons plus à lire cet agenda depuis un jour. ${reason}`,
      'Les périodes déjà lues restent bloquées, mais vos clients peuvent réserver sur celles qui ont été ajoutées depuis.',
      'Nous continuons d’essayer. Si son adresse a changé, retirez cet agenda, puis ajoutez-le à nouveau.',
    ],
    facts: [
      ['Agenda', name],
      ['Pour', staffName],
      ['Dernière lecture', formatDateTime(readAt, timeZone, 'full')],
    ],
    action: { label: 'Voir les calendriers', url: sending.url('/pro/dashboard?tab=calendars') },
  }),
};
