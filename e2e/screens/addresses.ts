const tabs = (names: string) => names.split(' ').map((tab) => `/pro/dashboard?tab=${tab}`);
const sections = (names: string) => names.split(' ').map((section) => `/admin/${section}`);

/** Every screen that has an address, by who opens it. */
export const ADDRESSES = {
  visitor: [
    ...['/', '/services', '/services?view=map', '/services?search=introuvable'],
    ...['/coiffeurs', '/barbiers?location=Lyon', '/instituts', '/a-domicile', '/swipe'],
    ...['/auth', '/auth?isRegistration=true', '/auth?reset=true', '/ajouter-etablissement'],
    ...['/blog', '/about', '/careers', '/press', '/privacy', '/terms', '/legal', '/classement'],
    ...['/env-check', '/rendez-vous', '/offre', '/confirmer-email', '/invitation'],
    ...['/newsletter/confirmation', '/nulle-part'],
  ],
  client: [
    ...['/dashboard', '/dashboard?showFavorites=true', '/dashboard?showLoyaltyCards=true'],
    ...['/bookings', '/purchases', '/invoices', '/messages', '/notifications'],
    ...['/profile', '/edit-profile', '/securite'],
  ],
  owner: [
    ...tabs('overview agenda bookings clients waiting-list services planning team calendars'),
    ...tabs('loyalty-card imports establishment photos reviews mise-en-avant parrainage'),
    ...tabs('deposits invoices subscription'),
    ...['/create-service', '/pro/quiet-periods'],
  ],
  admin: [
    ...sections('clients professionals appointments services payments deposits invoices blog'),
    ...sections('moderation applications newsletter statistics admins releases audit'),
  ],
};
