import type { MailTemplate } from '../template';

export interface UnreadMessage {
  conversationId: string;
  senderName: string;
  excerpt: string;
}

export const unreadMail: MailTemplate<UnreadMessage> = {
  channel: 'email',
  preference: 'messageEmail',
  write: ({ conversationId, senderName, excerpt }, sending) => ({
    subject: `Nouveau message de ${senderName}`,
    heading: 'Un message vous attend',
    paragraphs: [`${senderName} vous a écrit\u00a0:`],
    quote: excerpt,
    action: { label: 'Lire et répondre', url: sending.url(`/messages/${conversationId}`) },
    note: 'Répondez depuis le site\u00a0: une réponse à cet e-mail ne lui parviendrait pas.',
  }),
};
