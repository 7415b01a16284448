import { plural } from '@belle-heure/locale';
import type { Message } from '../mailbox/message';
import { pathTo, recipientsOf, timeOf, titleOf } from './labels';
import { html, type Markup } from './markup';

const MAX_SHOWN = 100;

function row(message: Message, to: string, isOpen: boolean): Markup {
  const { id, kind, text } = message;
  return html`<li>
    <a id="message-${id}" href="${pathTo(`/messages/${id}`, to)}" aria-current="${String(isOpen)}">
      <span class="meta">
        <span class="kind ${kind}">${kind === 'sms' ? 'SMS' : 'E-mail'}</span>
        ${timeOf(message)}
      </span>
      <strong>${kind === 'sms' ? text : titleOf(message)}</strong>
      <span class="recipient">À ${recipientsOf(message)}</span>
    </a>
  </li>`;
}

export function messageList(messages: Message[], to: string, openId?: number): Markup {
  if (messages.length === 0) {
    return to
      ? html`<div class="empty">
          <h2>Aucun message pour « ${to} »</h2>
          <a class="button" href="/">Voir tous les messages</a>
        </div>`
      : html`<div class="empty">
          <h2>Rien n’a encore été envoyé</h2>
          <p>Créez un compte ou prenez un rendez-vous sur le site : les messages arriveront ici.</p>
        </div>`;
  }
  const shown = messages.slice(0, MAX_SHOWN);
  return html`<p class="count">
      ${plural(messages.length, 'message')}${
        shown.length < messages.length && `, dont voici les ${MAX_SHOWN} plus récents`
      }
    </p>
    <ul>
      ${shown.map((message) => row(message, to, message.id === openId))}
    </ul>`;
}
