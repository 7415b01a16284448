export interface MessagesPlace {
  conversation?: string | null;
  search?: string;
}

export function messagesAddress({ conversation, search }: MessagesPlace): string {
  const query = new URLSearchParams();
  if (conversation) query.set('conversation', conversation);
  if (search) query.set('search', search);
  const text = query.toString();
  return text === '' ? '/messages' : `/messages?${text}`;
}
