import { notFound } from '@belle-heure/service-kit/process';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Mailbox } from './mailbox';
import { summaryOf, type Message } from './message';

const filter = z.object({ to: z.string().catch('') });
const identified = z.object({ id: z.coerce.number().catch(0) });

export function recipientOf({ query }: FastifyRequest): string {
  return filter.parse(query).to;
}

export function messageOf(mailbox: Mailbox, { params }: FastifyRequest): Message | undefined {
  return mailbox.find(identified.parse(params).id);
}

export function addMailboxApi(server: FastifyInstance, mailbox: Mailbox): void {
  server.get('/api/messages', (request) => ({
    items: mailbox.search(recipientOf(request)).map(summaryOf),
  }));
  server.get('/api/messages/:id', (request) => {
    const message = messageOf(mailbox, request);
    if (!message) throw notFound();
    return message;
  });
}
