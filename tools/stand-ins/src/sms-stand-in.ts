import { STAND_IN_CREDENTIAL } from '@belle-heure/service-kit/process';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Mailbox } from './mailbox/mailbox';

const smsRequest = z.strictObject({
  sender: z.string().regex(/^([a-z\d]{1,11}|\d{1,15})$/i),
  recipient: z.string().regex(/^\+?[1-9]\d{5,14}$/),
  content: z.string().min(1),
  type: z.enum(['transactional', 'marketing']).optional(),
  tag: z.string().optional(),
  webUrl: z.url().optional(),
  unicodeEnabled: z.boolean().optional(),
  organisationPrefix: z.string().optional(),
});

const CODES: Record<number, string> = {
  400: 'invalid_parameter',
  401: 'unauthorized',
  402: 'not_enough_credits',
  429: 'too_many_requests',
};

function refuse(reply: FastifyReply, status: number, message: string, code = CODES[status]): void {
  reply.code(status).send({ code: code ?? 'internal_error', message });
}

/** Answers as Brevo's transactional SMS API does, and sends nothing. */
export class SmsStandIn {
  /** The status to answer every request with, while set. */
  failWith?: number;

  constructor(private readonly mailbox: Mailbox) {}

  addRoutes(server: FastifyInstance): void {
    server.post('/v3/transactionalSMS/send', {
      onRequest: ({ headers }, reply, done) => {
        if (headers['api-key'] !== STAND_IN_CREDENTIAL) refuse(reply, 401, 'Key not found');
        else if (this.failWith) refuse(reply, this.failWith, 'Failing on request');
        else done();
      },
      errorHandler: ({ statusCode = 500, message }, _request, reply) =>
        refuse(reply, statusCode < 500 ? 400 : 500, message),
      handler: ({ body }, reply) => this.send(body, reply),
    });
  }

  private send(body: unknown, reply: FastifyReply): void {
    const { data, error } = smsRequest.safeParse(body, { reportInput: true });
    if (error) {
      const missing = error.issues.some(({ input }) => input === undefined);
      return refuse(reply, 400, z.prettifyError(error), missing ? 'missing_parameter' : undefined);
    }
    const to = [data.recipient.replace(/^\+?/, '+')];
    const { id } = this.mailbox.add({ kind: 'sms', from: data.sender, to, text: data.content });
    reply.code(201).send({ messageId: id });
  }
}
