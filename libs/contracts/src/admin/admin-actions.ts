/** What an admin can do, as the audit log words it. Stored by name, so none is ever renamed. */
export const ADMIN_ACTIONS = {
  'list.exported': 'Liste exportée',
  // Identity
  'admin.created': 'Administrateur créé',
  'account.suspended': 'Compte suspendu',
  'account.restored': 'Compte rétabli',
  'professional.verified': 'Professionnel vérifié',
  'professional.unverified': 'Vérification retirée',
  'account.deleted': 'Compte supprimé',
  'establishment.closed': 'Professionnel supprimé',
  // Catalogue
  'service.published': 'Service publié',
  'service.deleted': 'Service supprimé',
  'service.archived': 'Service archivé',
  // Booking
  'booking.deleted': 'Rendez-vous supprimé',
  // Billing
  'payment.marked-completed': 'Paiement marqué comme payé',
  'payment.marked-cancelled': 'Paiement marqué comme annulé',
  'payment.refund-ordered': 'Remboursement demandé',
  'payment.refunded': 'Paiement remboursé',
  'payment.refund-refused': 'Remboursement refusé par Stripe',
  'invoice.downloaded': 'Facture téléchargée',
  // Content and moderation
  'post.created': 'Article créé',
  'post.edited': 'Article modifié',
  'post.published': 'Article publié',
  'post.unpublished': 'Article remis en brouillon',
  'post.deleted': 'Article supprimé',
  'blog-image.added': 'Image ajoutée au blog',
  'blog-category.created': 'Catégorie du blog créée',
  'blog-category.edited': 'Catégorie du blog modifiée',
  'blog-category.deleted': 'Catégorie du blog supprimée',
  'blog-tag.created': 'Tag créé',
  'blog-tag.edited': 'Tag modifié',
  'blog-tag.deleted': 'Tag supprimé',
  'review.removed': 'Avis retiré',
  'conversation.read': 'Conversation signalée lue',
  'conversation.warned': 'Avertissement envoyé',
  'report.dismissed': 'Signalement classé sans suite',
  'application.deleted': 'Candidature supprimée',
  'subscriber.deleted': 'Inscription à la newsletter supprimée',
  // Releases
  'release.rolled-back': 'Version retirée',
  'release-token.created': 'Jeton de publication créé',
  'release-token.revoked': 'Jeton de publication révoqué',
} as const;

export type AdminAction = keyof typeof ADMIN_ACTIONS;
