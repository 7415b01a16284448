import { auditRoutes } from './admin/audit-routes';
import { invoiceRoutes } from './billing/invoice-routes';
import { referralRoutes } from './billing/referral-routes';
import { placementRoutes } from './billing/placement-routes';
import { subscriptionRoutes } from './billing/subscription-routes';
import { webhookRoutes } from './billing/webhook-routes';
import { clientRecordRoutes } from './booking/client-record-routes';
import { bookingClientRoutes } from './booking/client-routes';
import { deskRoutes } from './booking/desk-routes';
import { homeVisitRoutes } from './booking/home-visits';
import { planningRoutes } from './booking/planning-routes';
import { quietPeriodRoutes } from './booking/quiet-periods';
import { bookingLinkRoutes } from './booking/link-routes';
import { overviewRoutes } from './booking/overview-routes';
import { loyaltyRoutes } from './booking/loyalty-routes';
import { bookingProRoutes } from './booking/pro-routes';
import { audienceRoutes } from './catalogue/audience-routes';
import { blogRoutes } from './catalogue/blog-routes';
import { careersRoutes } from './catalogue/careers-routes';
import { favouriteRoutes } from './catalogue/favourite-routes';
import { newsletterRoutes } from './catalogue/newsletter-routes';
import { photoRoutes } from './catalogue/photo-routes';
import { reviewRoutes } from './catalogue/review-routes';
import { catalogueRoutes } from './catalogue/routes';
import { searchRoutes } from './catalogue/search-routes';
import { sitemapRoutes } from './catalogue/sitemap-routes';
import { avatarRoutes } from './identity/avatar-routes';
import { credentialRoutes } from './identity/credential-routes';
import { factorRoutes } from './identity/factor-routes';
import { deviceRoutes } from './identity/device-routes';
import { linkedIdentityRoutes } from './identity/linked-identity-routes';
import { identityRoutes } from './identity/routes';
import { staffAccessRoutes } from './identity/staff-access-routes';
import { verificationRoutes } from './identity/verification-routes';
import { conversationRoutes } from './messaging/conversation-routes';
import { liveRoutes } from './messaging/live-routes';
import { preferenceRoutes } from './messaging/preference-routes';
import { deletionRoutes } from './rights/deletion-routes';
import {
  billingExportRoutes,
  bookingExportRoutes,
  catalogueExportRoutes,
  identityExportRoutes,
  messagingExportRoutes,
} from './rights/export-routes';

export const routesByService = {
  identity: {
    listAudit: auditRoutes.identity,
    ...identityRoutes,
    ...linkedIdentityRoutes,
    ...deviceRoutes,
    ...credentialRoutes,
    ...avatarRoutes,
    ...verificationRoutes,
    ...factorRoutes,
    ...staffAccessRoutes,
    ...identityExportRoutes,
    ...deletionRoutes,
  },
  catalogue: {
    listAudit: auditRoutes.catalogue,
    ...catalogueRoutes,
    ...searchRoutes,
    ...audienceRoutes,
    ...reviewRoutes,
    ...blogRoutes,
    ...newsletterRoutes,
    ...careersRoutes,
    ...sitemapRoutes,
    ...photoRoutes,
    ...favouriteRoutes,
    ...catalogueExportRoutes,
  },
  booking: {
    listAudit: auditRoutes.booking,
    ...bookingClientRoutes,
    ...bookingLinkRoutes,
    ...homeVisitRoutes,
    ...quietPeriodRoutes,
    ...bookingProRoutes,
    ...planningRoutes,
    ...overviewRoutes,
    ...clientRecordRoutes,
    ...loyaltyRoutes,
    ...deskRoutes,
    ...bookingExportRoutes,
  },
  billing: {
    listAudit: auditRoutes.billing,
    ...subscriptionRoutes,
    ...placementRoutes,
    ...webhookRoutes,
    ...referralRoutes,
    ...invoiceRoutes,
    ...billingExportRoutes,
  },
  messaging: {
    listAudit: auditRoutes.messaging,
    ...conversationRoutes,
    ...liveRoutes,
    ...preferenceRoutes,
    ...messagingExportRoutes,
  },
};

export type ServiceName = keyof typeof routesByService;

type Values<T> = T extends unknown ? T[keyof T] : never;

/** Every route by `METHOD path`. A client that imports only this type downloads no schema. */
export type ApiRoutes = {
  [R in Values<Values<typeof routesByService>> as `${R['method']} ${R['path']}`]: R;
};
