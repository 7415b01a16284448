import type { MailTemplate } from '../template';

export const accountDeletedMail: MailTemplate<object> = {
  channel: 'email',
  write: (_data, sending) => ({
    subject: 'Votre compte a été supprimé',
    heading: 'Votre compte a été supprimé',
    paragraphs: [
      'Votre profil, vos messages, vos avis, vos favoris et vos cartes de fidélité sont effacés. Vos rendez-vous à venir sont annulés.',
      'Les établissements gardent la date, les prestations et le prix de vos rendez-vous, sans votre nom ni vos coordonnées.',
    ],
    action: { label: 'Politique de confidentialité', url: sending.url('/privacy') },
    note: 'Cette suppression est définitive. Si vous ne l’avez pas demandée, prévenez-nous\u00a0: notre adresse figure sur cette page.',
  }),
};
