/** A browser sends a fragment to no server, so the token reaches neither a log nor a Referer. */
function withToken(page: string, token: string): string {
  return `${page}#${token}`;
}

export function manageBookingPath(token: string): string {
  return withToken('/rendez-vous', token);
}

export function offerPath(token: string): string {
  return withToken('/offre', token);
}

export function verifyEmailPath(token: string): string {
  return withToken('/confirmer-email', token);
}

export function resetPasswordPath(token: string): string {
  return withToken('/auth?reset=true', token);
}

export function changeEmailPath(token: string): string {
  return withToken('/changer-email', token);
}

export function joinTeamPath(token: string): string {
  return withToken('/invitation', token);
}

export function confirmNewsletterPath(token: string): string {
  return withToken('/newsletter/confirmation', token);
}

export function unsubscribePath(token: string): string {
  return withToken('/newsletter/desinscription', token);
}

/** For the List-Unsubscribe header (RFC 8058): mail clients post to it. Queries are not logged. */
export function oneClickUnsubscribePath(token: string): string {
  return `/api/catalogue/newsletter/one-click?token=${token}`;
}

/** Where a signed-in client reviews a completed visit. */
export const REVIEW_VISITS_PATH = '/bookings?period=past';
