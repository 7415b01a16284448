/** What an admin can do, as the audit log words it. Stored by name, so none is ever renamed. */
export const ADMIN_ACTIONS = {
  'list.exported': 'Liste exportée',
  // Identity
  'admin.created': 'Administrateur créé',
  // Catalogue
  'service.published': 'Service publié',
  // Booking
  'booking.deleted': 'Rendez-vous supprimé',
  // Billing
  'payment.refunded': 'Paiement remboursé',
  // Content and moderation
  'post.published': 'Article publié',
} as const;

export type AdminAction = keyof typeof ADMIN_ACTIONS;
