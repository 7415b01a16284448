import { notFound } from '@belle-heure/service-kit/process';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { readFile } from 'node:fs/promises';
import type { Mailbox } from '../mailbox/mailbox';
import { messageOf, recipientOf } from '../mailbox/mailbox-api';
import type { Mail } from '../mailbox/message';
import { pathTo } from './labels';
import { layout } from './layout';
import { HTML, type Markup } from './markup';
import { messageList } from './message-list';
import { MAIL_SANDBOX, messageView, missingMessageView } from './message-view';
import { REFRESH_SCRIPT } from './refresh-script';
import { STYLESHEET } from './stylesheet';

/** Holds even when the mail is opened outside its frame. It fetches nothing, not even an image. */
const MAIL_POLICY = `sandbox ${MAIL_SANDBOX}; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'`;

const FONTS = {
  fraunces: '@fontsource/fraunces/files/fraunces-latin-500-normal.woff2',
  figtree: '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2',
};

function addAssets(server: FastifyInstance): void {
  server.get('/assets/mailbox.css', (_, reply) => reply.type('text/css').send(STYLESHEET));
  server.get('/assets/refresh.js', (_, reply) =>
    reply.type('text/javascript').send(REFRESH_SCRIPT),
  );
  for (const [name, file] of Object.entries(FONTS)) {
    server.get(`/assets/${name}.woff2`, (_, reply) => {
      reply.type('font/woff2').header('cache-control', 'max-age=86400');
      return readFile(require.resolve(file));
    });
  }
}

function addMailParts(server: FastifyInstance, mailbox: Mailbox): void {
  const mailOf = (request: FastifyRequest): Mail => {
    const message = messageOf(mailbox, request);
    if (message?.kind !== 'mail') throw notFound();
    return message;
  };
  server.get('/messages/:id/html', (request, reply) => {
    const { html } = mailOf(request);
    reply.type(HTML).header('content-security-policy', MAIL_POLICY);
    // The site refuses to be framed, so its links need a tab of their own.
    return `<!doctype html><base target="_blank">${html}`;
  });
  server.get<{ Params: { index: string } }>(
    '/messages/:id/attachments/:index',
    (request, reply) => {
      const attachment = mailOf(request).attachments[Number(request.params.index)];
      if (!attachment) throw notFound();
      const filename = attachment.filename.replace(/[^\w.-]/g, '_');
      reply.type('application/octet-stream');
      reply.header('content-disposition', `attachment; filename="${filename}"`);
      return Buffer.from(attachment.base64, 'base64');
    },
  );
}

export function addMailboxPage(server: FastifyInstance, mailbox: Mailbox): void {
  const list = (to: string, openId?: number): Markup => messageList(mailbox.search(to), to, openId);
  const page = (to: string, reading?: Markup, openId?: number): string => {
    const listPath = pathTo('/list', to, { open: String(openId ?? '') });
    return layout({ to, list: list(to, openId), listPath, reading }).source;
  };

  server.get('/', (request, reply) => reply.type(HTML).send(page(recipientOf(request))));
  server.get<{ Querystring: { view?: unknown } }>('/messages/:id', (request, reply) => {
    const to = recipientOf(request);
    const message = messageOf(mailbox, request);
    reply.type(HTML).code(message ? 200 : 404);
    if (!message) return page(to, missingMessageView(to));
    return page(to, messageView(message, to, request.query.view), message.id);
  });
  // An open page asks for it every two seconds, which is not worth a line of log.
  server.get<{ Querystring: { open?: unknown } }>('/list', { logLevel: 'warn' }, (request, reply) =>
    reply.type(HTML).send(list(recipientOf(request), Number(request.query.open)).source),
  );
  addMailParts(server, mailbox);
  addAssets(server);
}
