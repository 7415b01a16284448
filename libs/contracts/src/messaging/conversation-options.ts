export const MAX_MESSAGE_LENGTH = 4000;
export const NO_MESSAGE = 'Veuillez saisir un message.';
export const NEW_CONVERSATIONS_PER_HOUR = 60;
export const UNREAD_MAIL_DELAY_MINUTES = 10;

export const CONVERSATION_REPORT_REASONS = ['harassment', 'spam', 'scam', 'other'] as const;
export type ConversationReportReason = (typeof CONVERSATION_REPORT_REASONS)[number];

export const CONVERSATION_REPORT_REASON_LABELS: Record<ConversationReportReason, string> = {
  harassment: 'Harcèlement ou propos injurieux',
  spam: 'Publicité non sollicitée',
  scam: 'Arnaque ou usurpation d’identité',
  other: 'Autre motif',
};
export const MAX_CONVERSATION_REPORT_LENGTH = 1000;
