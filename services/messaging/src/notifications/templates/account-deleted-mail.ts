import type { MailTemplate } from '../template';

const BY_ADMIN = 'L’équipe de Belle Heure a supprimé votre compte.';

const OF_OWNER = [
  'Votre établissement est retiré du site. Ses rendez-vous à venir sont annulés et vos clients prévenus. Ses services, ses photos, ses avis et son fichier client sont effacés, et votre équipe n’y a plus accès.',
  'Votre abonnement est résilié, et vos mises en avant prennent fin. Les factures et les paiements sont conservés, comme la loi l’impose.',
];

const OF_ANYONE = [
  'Votre profil, vos messages, vos avis, vos favoris et vos cartes de fidélité sont effacés. Vos rendez-vous à venir sont annulés.',
  'Les établissements gardent la date, les prestations et le prix de vos rendez-vous, sans votre nom ni vos coordonnées.',
];

export const accountDeletedMail: MailTemplate<{ byAdmin?: boolean; owner?: boolean }> = {
  channel: 'email',
  write: ({ byAdmin, owner }, sending) => ({
    subject: 'Votre compte a été supprimé',
    heading: 'Votre compte a été supprimé',
    paragraphs: [...(byAdmin ? [BY_ADMIN] : []), ...(owner ? OF_OWNER : []), ...OF_ANYONE],
    action: { label: 'Politique de confidentialité', url: sending.url('/privacy') },
    note: `Cette suppression est définitive. ${
      byAdmin
        ? 'Pour en connaître le motif ou la contester, écrivez-nous'
        : 'Si vous ne l’avez pas demandée, prévenez-nous'
    }\u00a0: notre adresse figure sur cette page.`,
  }),
};
