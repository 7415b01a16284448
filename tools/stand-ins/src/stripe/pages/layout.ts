import { DEFAULT_TIME_ZONE, formatDay, wallTimeIn } from '@belle-heure/locale';
import { html, type Markup } from '../../page/markup';

/** A label and its value. */
export type Fact = [string, string];

export const dayOf = (seconds: number): string =>
  formatDay(wallTimeIn(seconds * 1000, DEFAULT_TIME_ZONE).date, 'dated');

export function layout(title: string, content: Markup): Markup {
  return html`<!doctype html>
    <html lang="fr">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Paiement de test</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/assets/stripe.css" />
      </head>
      <body>
        <header><strong>Mode test.</strong> Stripe est simulé, rien n’est débité.</header>
        <main>${content}</main>
      </body>
    </html>`;
}

export function factList(facts: Fact[]): Markup {
  return html`<dl>
    ${facts.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

export function noticePage(title: string, text: string, siteUrl?: string | null): Markup {
  return layout(
    title,
    html`<section class="panel">
      <h1>${title}</h1>
      <p class="note">${text}</p>
      ${siteUrl ? html`<a class="button" href="${siteUrl}">Revenir sur Belle Heure</a>` : ''}
    </section>`,
  );
}
