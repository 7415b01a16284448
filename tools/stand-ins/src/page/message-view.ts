import type { Mail, Message } from '../mailbox/message';
import { pathTo, recipientsOf, timeOf, titleOf } from './labels';
import { html, withLinks, type Markup } from './markup';

/** No script, no form and no origin; a link opens as an ordinary tab. */
export const MAIL_SANDBOX = 'allow-popups allow-popups-to-escape-sandbox';

const VIEWS = { html: 'HTML', text: 'Texte', source: 'Source' };
type View = keyof typeof VIEWS;

function mailBody(mail: Mail, view: View): Markup {
  if (view === 'text') return html`<pre class="text">${withLinks(mail.text)}</pre>`;
  if (view === 'source') return html`<pre class="text source">${mail.raw}</pre>`;
  return html`<iframe
    title="Contenu de l’e-mail"
    sandbox="${MAIL_SANDBOX}"
    src="/messages/${mail.id}/html"
  ></iframe>`;
}

function mailContent(mail: Mail, to: string, wanted: unknown): Markup {
  const path = `/messages/${mail.id}`;
  const views = (['html', 'text', 'source'] as const).filter((it) => it === 'source' || mail[it]);
  const current = views.find((view) => view === wanted) ?? views[0] ?? 'source';
  const tab = (view: View): Markup =>
    html`<a href="${pathTo(path, to, { view })}" aria-current="${String(view === current)}">
      ${VIEWS[view]}
    </a>`;
  const downloads = mail.attachments.map(
    ({ filename }, index) =>
      filename &&
      html`<a class="button" href="${path}/attachments/${index}">Télécharger ${filename}</a>`,
  );
  return html`<div class="tools">
      <nav aria-label="Format">${views.map(tab)}</nav>
      ${downloads}
    </div>
    ${mailBody(mail, current)}`;
}

function backLink(to: string): Markup {
  return html`<a class="back" href="${pathTo('/', to)}">← Retour à la liste</a>`;
}

export function messageView(message: Message, to: string, view: unknown): Markup {
  return html`<div class="heading">
      ${backLink(to)}
      <h2>${titleOf(message)}</h2>
      <dl>
        <dt>De</dt>
        <dd>${message.from}</dd>
        <dt>À</dt>
        <dd>${recipientsOf(message)}</dd>
        <dt>Reçu</dt>
        <dd>${timeOf(message)} (heure de Paris)</dd>
      </dl>
    </div>
    ${
      message.kind === 'mail'
        ? mailContent(message, to, view)
        : html`<pre class="text bubble">${withLinks(message.text)}</pre>`
    }`;
}

export function missingMessageView(to: string): Markup {
  return html`<div class="empty">
    <h2>Ce message n’est plus dans la boîte</h2>
    <p>Elle ne garde que les plus récents.</p>
    ${backLink(to)}
  </div>`;
}
