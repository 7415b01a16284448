/** Shown beside the box that a reader ticks, and stored with each subscription as proof. */
export const NEWSLETTER_CONSENT =
  'J’accepte que Belle Heure utilise mon adresse email pour sa newsletter. Je peux retirer mon accord à tout moment.';
