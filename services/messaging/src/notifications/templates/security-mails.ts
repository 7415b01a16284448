import {
  changeEmailPath,
  resetPasswordPath,
  type EventData,
  type SecurityChange,
} from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import type { MailTemplate } from '../template';
import { validUntil } from './account-templates';

const NEWS: Record<SecurityChange, string> = {
  password_changed: 'Votre mot de passe a été modifié',
  email_changed: 'L’adresse e-mail de votre compte a été modifiée',
  factor_added: 'Une méthode de vérification a été ajoutée à votre compte',
  factor_removed: 'Une méthode de vérification a été retirée de votre compte',
  factors_reset: 'La vérification en deux étapes de votre compte a été réinitialisée',
  recovery_codes_renewed: 'Vos codes de secours ont été remplacés',
  recovery_code_used: 'Un de vos codes de secours a été utilisé',
  identity_linked: 'Un mode de connexion a été associé à votre compte',
  identity_unlinked: 'Un mode de connexion a été dissocié de votre compte',
};

export const securityNoticeMail: MailTemplate<EventData<'identity.security.changed'>> = {
  channel: 'email',
  write: ({ change, at }, sending) => ({
    subject: NEWS[change],
    heading: NEWS[change],
    paragraphs: [
      `Cela a eu lieu le ${formatDateTime(at, 'Europe/Paris', 'long')}, heure de Paris. Si c’était vous, il n’y a rien à faire.`,
      change === 'email_changed'
        ? 'Sinon, contactez-nous sans attendre\u00a0: cette adresse ne permet plus de vous connecter.'
        : 'Sinon, choisissez sans attendre un nouveau mot de passe, puis vérifiez la page «\u00a0Connexion et sécurité\u00a0» de votre compte.',
    ],
    action:
      change === 'email_changed'
        ? { label: 'Voir nos coordonnées', url: sending.url('/legal') }
        : { label: 'Sécuriser mon compte', url: sending.url('/auth?forgot=true') },
  }),
};

export const passwordResetMail: MailTemplate<EventData<'identity.password-reset.requested'>> = {
  channel: 'email',
  write: async ({ sealedToken, expiresAt }, sending) => ({
    subject: 'Réinitialisez votre mot de passe',
    heading: 'Mot de passe oublié\u00a0?',
    paragraphs: ['Choisissez-en un nouveau. Vos autres appareils seront alors déconnectés.'],
    action: {
      label: 'Choisir un mot de passe',
      url: sending.url(resetPasswordPath(await sending.unseal(sealedToken))),
    },
    note: `${validUntil(expiresAt)} Si vous n’avez rien demandé, ignorez cet e-mail\u00a0: votre mot de passe reste le même.`,
  }),
};

/** It quotes nothing of the account, since its owner can type anyone's address. */
export const emailChangeMail: MailTemplate<EventData<'identity.email-change.requested'>> = {
  channel: 'email',
  write: async ({ sealedToken, expiresAt }, sending) => ({
    subject: 'Confirmez votre nouvelle adresse e-mail',
    heading: 'Votre nouvelle adresse',
    paragraphs: ['Une fois confirmée, elle remplacera l’ancienne pour vous connecter.'],
    action: {
      label: 'Confirmer cette adresse',
      url: sending.url(changeEmailPath(await sending.unseal(sealedToken))),
    },
    note: `${validUntil(expiresAt)} Si vous n’avez rien demandé, ignorez cet e-mail.`,
  }),
};
