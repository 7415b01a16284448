import type { PayoutAccountStatus } from '@belle-heure/contracts';
import type { BadgeTone } from '@belle-heure/ui';

interface Wording {
  badge: string;
  tone: BadgeTone;
  text: string;
  /** The button that leads to Stripe's form. */
  action?: string;
  /** Stripe may have news that has yet to reach us. */
  canCheck?: true;
  hasDashboard?: true;
}

export const STRIPE_ACCOUNT_WORDING: Record<PayoutAccountStatus, Wording> = {
  unavailable: {
    badge: 'Indisponible',
    tone: 'neutral',
    text: 'Les arrhes ne sont pas disponibles sur ce site pour le moment. Vos clients réservent sans rien payer en ligne.',
  },
  none: {
    badge: 'Non connecté',
    tone: 'neutral',
    text: 'Les arrhes sont versées sur votre propre compte Stripe. Belle Heure ne prend aucune commission\u00a0: seuls les frais de Stripe s’appliquent. Préparez votre SIRET, votre IBAN et une pièce d’identité.',
    action: 'Connecter mon compte Stripe',
  },
  unfinished: {
    badge: 'À terminer',
    tone: 'warning',
    text: 'Votre inscription chez Stripe n’est pas terminée. D’ici là, vos clients réservent sans arrhes.',
    action: 'Reprendre l’inscription',
    canCheck: true,
  },
  reviewing: {
    badge: 'En vérification',
    tone: 'warning',
    text: 'Stripe vérifie vos informations. D’ici là, vos clients réservent sans arrhes.',
    canCheck: true,
    hasDashboard: true,
  },
  ready: {
    badge: 'Connecté',
    tone: 'success',
    text: 'Votre compte peut encaisser des arrhes. Vos virements et les frais de Stripe se consultent dans son tableau de bord.',
    hasDashboard: true,
  },
  restricted: {
    badge: 'Restreint',
    tone: 'danger',
    text: 'Stripe a suspendu les encaissements de votre compte, souvent dans l’attente d’un justificatif. D’ici là, vos clients réservent sans arrhes.',
    action: 'Compléter mon dossier',
    canCheck: true,
    hasDashboard: true,
  },
  disconnected: {
    badge: 'Déconnecté',
    tone: 'danger',
    text: 'Votre compte Stripe n’est plus relié à Belle Heure, et vos clients réservent sans arrhes. Les arrhes déjà reçues ne peuvent plus être remboursées d’ici\u00a0: faites-le depuis Stripe.',
    action: 'Connecter un compte Stripe',
    hasDashboard: true,
  },
};
