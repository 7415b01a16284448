import type { Conversation, Message, ServerFrame, Thread } from '@belle-heure/contracts';
import { readAgain } from '@belle-heure/remote-kit';
import type { QueryClient, QueryKey } from '@tanstack/react-query';
import { lastSeq } from '../thread/merge-threads';

export const KEYS = {
  all: ['conversations'],
  lists: ['conversations', 'list'],
  one: (id: string): QueryKey => ['conversations', 'one', id],
  thread: (id: string): QueryKey => ['conversations', 'thread', id],
};

/** Adds a message that follows the last one known. After a gap, the thread asks for what it missed. */
export function storeMessage(client: QueryClient, message: Message): void {
  const key = KEYS.thread(message.conversationId);
  const known = client.getQueryData<Thread>(key);
  if (!known || message.seq > lastSeq(known) + 1) void readAgain(client, key);
  else if (message.seq > lastSeq(known))
    client.setQueryData<Thread>(key, { ...known, items: [...known.items, message] });
}

function storeConversation(client: QueryClient, conversation: Conversation): void {
  const queryKey = KEYS.one(conversation.id);
  if (client.isFetching({ queryKey }) > 0) void readAgain(client, queryKey);
  client.setQueryData(queryKey, conversation);
  void readAgain(client, KEYS.lists);
}

export function applyFrame(client: QueryClient, frame: ServerFrame): void {
  if (frame.type === 'ready') void readAgain(client, KEYS.all);
  else if (frame.type === 'message') storeMessage(client, frame.message);
  else if (frame.type === 'conversation') storeConversation(client, frame.conversation);
}

/** After one's own change: the socket would say so too, but it may be down. */
export async function refreshConversation(client: QueryClient, id: string): Promise<void> {
  await Promise.all([readAgain(client, KEYS.one(id)), readAgain(client, KEYS.lists)]);
}
