import type Stripe from 'stripe';
import { html, type Markup } from '../../page/markup';
import { isDisconnected } from '../connect/access';
import { changeAccount } from '../connect/account-changes';
import { layout, noticePage } from './layout';
import type { Visit } from './visit';

const TITLE = 'Activer votre compte Stripe';

function onboardingPage({ business_profile, email }: Stripe.Account): Markup {
  return layout(
    TITLE,
    html`<section>
        <p class="seller">Belle Heure</p>
        <h1>${TITLE}</h1>
        <p>Stripe demanderait ici votre identité, votre SIRET et votre IBAN.</p>
        <p class="note">${[business_profile?.name, email].filter(Boolean).join(' · ')}</p>
      </section>
      <form class="panel" method="post">
        <button class="button" name="outcome" value="enable">Terminer l’inscription</button>
        <button class="button secondary" name="outcome" value="review">
          Simuler une vérification en cours
        </button>
        <button class="button quiet" name="outcome" value="leave">Quitter sans terminer</button>
      </form>`,
  );
}

/** A link opens once, within five minutes. After that it leads to the site, for a new one. */
export const visitOnboarding: Visit = (platform, id, form) => {
  const { store, now } = platform;
  const link = store.find('onboarding_link', id);
  if (!link || isDisconnected(store, link.account)) {
    const text = 'Ce lien ne correspond à aucun compte.';
    return { status: 404, page: noticePage('Page introuvable', text) };
  }
  const isFresh = link.state === 'new' && now < link.expiresAt;
  if (!isFresh && !(form && link.state === 'opened')) return { redirect: link.refreshUrl };
  store.save(link, { state: form ? 'used' : 'opened' });
  if (!form) {
    const page = onboardingPage(store.get('account', link.account));
    return { status: 200, page, leadsTo: new URL(link.returnUrl).origin };
  }
  const outcome = form.get('outcome');
  if (outcome === 'enable' || outcome === 'review') changeAccount(platform, link.account, outcome);
  return { redirect: link.returnUrl };
};
