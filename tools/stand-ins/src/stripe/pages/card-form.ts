import { html, type Markup } from '../../page/markup';
import { CARD_NAMES, CARDS, type CardName } from '../billing/cards';

const BRANDS = { visa: 'Visa', mastercard: 'Mastercard' };

const CHOICES: [CardName, string][] = [
  ['visa', 'Toujours acceptée'],
  ['mastercard', 'Toujours acceptée'],
  ['fails-at-renewal', 'Acceptée, puis refusée au renouvellement'],
];

export interface CardForm {
  action: string;
  declined: boolean;
  /** False for a card that will not be charged again. */
  isKept: boolean;
  cancelUrl?: string | null;
}

/** The card that a submitted form stands for. One that the page does not offer is declined. */
export function submittedCard(form: URLSearchParams): CardName {
  const card = CARD_NAMES.find((name) => name === form.get('card'));
  return card && !form.has('decline') ? card : 'declined';
}

/** It has no field in which a real card's number could be typed. */
export function cardForm({ action, declined, isKept, cancelUrl }: CardForm): Markup {
  const choices = CHOICES.filter(([name]) => isKept || name !== 'fails-at-renewal');
  return html`<form class="panel" method="post">
    ${declined && html`<p role="alert">La carte a été refusée. Réessayez.</p>`}
    <fieldset>
      <legend>Carte de test</legend>
      ${choices.map(
        ([name, outcome]) =>
          html`<label>
            <input type="radio" name="card" value="${name}" ${name === 'visa' && 'checked'} />
            <span
              >${BRANDS[CARDS[name].brand]} •••• ${CARDS[name].last4}
              <small>${outcome}</small></span
            >
          </label>`,
      )}
    </fieldset>
    <button class="button">${action}</button>
    <button class="button secondary" name="decline">Simuler un refus</button>
    ${cancelUrl ? html`<a class="button quiet" href="${cancelUrl}">Annuler et revenir au site</a>` : ''}
  </form>`;
}
