import { html, type Markup } from './markup';

interface Page {
  to: string;
  list: Markup;
  /** Where the script asks for the list again. */
  listPath: string;
  /** The message that is open, which on a phone takes the place of the list. */
  reading?: Markup;
}

const NOTHING_OPEN = html`<div class="empty"><p>Choisissez un message pour le lire.</p></div>`;

export function layout({ to, list, listPath, reading }: Page): Markup {
  return html`<!doctype html>
    <html lang="fr">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Boîte de réception locale · Belle Heure</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/assets/mailbox.css" />
        <script type="module" src="/assets/refresh.js"></script>
      </head>
      <body>
        <header>
          <h1><span>Belle Heure</span> Boîte de réception locale</h1>
          <p>Simulateur local : ces e-mails et ces SMS ne sont envoyés à personne.</p>
        </header>
        <main class="${reading && 'reading'}">
          <section class="messages" aria-label="Messages">
            <form role="search" action="/">
              <label for="to">Destinataire</label>
              <input
                id="to"
                name="to"
                type="search"
                value="${to}"
                placeholder="E-mail ou téléphone"
              />
              <button class="button">Filtrer</button>
            </form>
            <p id="status" role="status"></p>
            <div id="list" data-path="${listPath}">${list}</div>
          </section>
          <article>${reading ?? NOTHING_OPEN}</article>
        </main>
      </body>
    </html>`;
}
