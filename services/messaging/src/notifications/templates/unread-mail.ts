import { IsNull, MoreThan } from 'typeorm';
import { Participant } from '../../conversations/conversation.entities';
import type { Mail } from '../../mail/mail';
import { Dropped } from '../../outbox/setbacks';
import type { MailTemplate } from '../template';

export interface UnreadMessage {
  conversationId: string;
  senderName: string;
  excerpt: string;
}

export const unreadMail: MailTemplate<UnreadMessage> = {
  channel: 'email',
  preference: 'messageEmail',
  async write({ conversationId, senderName, excerpt }, sending): Promise<Mail> {
    const { accountId } = sending.notification;
    const unread = { conversationId, unreadCount: MoreThan(0), blockedAt: IsNull() };
    if (!accountId || !(await sending.manager.existsBy(Participant, { ...unread, accountId }))) {
      throw new Dropped('read or blocked');
    }
    const url = sending.url(`/messages?conversation=${conversationId}`);
    return {
      subject: `Nouveau message de ${senderName}`,
      heading: 'Un message vous attend',
      paragraphs: [`${senderName} vous a écrit\u00a0:`],
      quote: excerpt,
      action: { label: 'Lire et répondre', url },
      note: 'Répondez depuis le site\u00a0: une réponse à cet e-mail ne lui parviendrait pas.',
    };
  },
};
