import { accountDeletionRoutes, deletionImpactRoutes } from './admin/account-deletion-routes';
import { adminApplicationRoutes } from './admin/application-routes';
import { adminAccountRoutes } from './admin/account-routes';
import { auditRoutes } from './admin/audit-routes';
import { adminProfessionalRoutes } from './admin/professional-routes';
import { adminAppointmentRoutes } from './admin/appointment-routes';
import { adminServiceRoutes } from './admin/service-routes';
import {
  billingStatisticsRoutes,
  bookingStatisticsRoutes,
  catalogueStatisticsRoutes,
  identityStatisticsRoutes,
} from './admin/statistics-routes';
import { adminBlogRoutes } from './admin/blog-routes';
import { adminNewsletterRoutes } from './admin/newsletter-routes';
import { conversationReportRoutes, reviewReportRoutes } from './admin/report-routes';
import { environmentRoutes } from './admin/environment-routes';
import { adminInvoiceRoutes } from './admin/invoice-routes';
import { adminPaymentRoutes } from './admin/payment-routes';
import { invoiceRoutes } from './billing/invoice-routes';
import { referralRoutes } from './billing/referral-routes';
import { placementRoutes } from './billing/placement-routes';
import { payoutAccountRoutes } from './billing/payout-account-routes';
import { paidDepositRoutes } from './billing/paid-deposit-routes';
import { subscriptionRoutes } from './billing/subscription-routes';
import { webhookRoutes } from './billing/webhook-routes';
import { calendarRoutes } from './booking/calendar-routes';
import { clientRecordRoutes } from './booking/client-record-routes';
import { bookingClientRoutes } from './booking/client-routes';
import { deskRoutes } from './booking/desk-routes';
import { freeTimesRoutes } from './booking/free-times';
import { homeVisitRoutes } from './booking/home-visits';
import { importPreviewRoutes } from './booking/import-preview';
import { serviceSpreadsheetRoutes, spreadsheetRoutes } from './booking/spreadsheet-routes';
import { planningRoutes } from './booking/planning-routes';
import { waitingListRoutes } from './booking/waiting-list-routes';
import { quietPeriodRoutes } from './booking/quiet-periods';
import { bookingLinkRoutes } from './booking/link-routes';
import { overviewRoutes } from './booking/overview-routes';
import { importRoutes } from './booking/import-routes';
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
import { releaseRoutes } from './releases/release-routes';
import { deletionRoutes } from './rights/deletion-routes';
import {
  billingExportRoutes,
  bookingExportRoutes,
  catalogueExportRoutes,
  identityExportRoutes,
  messagingExportRoutes,
} from './rights/export-routes';
import { depositPolicyRoutes } from './booking/deposit-routes';
import { depositPaymentRoutes } from './billing/deposit-payment-routes';

export const routesByService = {
  identity: {
    listAudit: auditRoutes.identity,
    ...identityStatisticsRoutes,
    getDeletionImpact: deletionImpactRoutes.identity,
    ...accountDeletionRoutes,
    reportEnvironment: environmentRoutes.identity,
    ...adminAccountRoutes,
    ...adminProfessionalRoutes,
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
    ...adminServiceRoutes,
    ...catalogueStatisticsRoutes,
    getDeletionImpact: deletionImpactRoutes.catalogue,
    reportEnvironment: environmentRoutes.catalogue,
    ...catalogueRoutes,
    ...searchRoutes,
    ...audienceRoutes,
    ...reviewRoutes,
    ...blogRoutes,
    ...newsletterRoutes,
    ...careersRoutes,
    ...adminBlogRoutes,
    ...adminNewsletterRoutes,
    ...adminApplicationRoutes,
    ...reviewReportRoutes,
    ...sitemapRoutes,
    ...photoRoutes,
    ...favouriteRoutes,
    ...serviceSpreadsheetRoutes,
    ...catalogueExportRoutes,
  },
  booking: {
    listAudit: auditRoutes.booking,
    ...adminAppointmentRoutes,
    ...bookingStatisticsRoutes,
    getDeletionImpact: deletionImpactRoutes.booking,
    reportEnvironment: environmentRoutes.booking,
    ...bookingClientRoutes,
    ...freeTimesRoutes,
    ...bookingLinkRoutes,
    ...waitingListRoutes,
    ...homeVisitRoutes,
    ...quietPeriodRoutes,
    ...depositPolicyRoutes,
    ...bookingProRoutes,
    ...planningRoutes,
    ...overviewRoutes,
    ...clientRecordRoutes,
    ...loyaltyRoutes,
    ...importPreviewRoutes,
    ...spreadsheetRoutes,
    ...importRoutes,
    ...deskRoutes,
    ...calendarRoutes,
    ...bookingExportRoutes,
  },
  billing: {
    listAudit: auditRoutes.billing,
    ...billingStatisticsRoutes,
    getDeletionImpact: deletionImpactRoutes.billing,
    reportEnvironment: environmentRoutes.billing,
    ...subscriptionRoutes,
    ...placementRoutes,
    ...depositPaymentRoutes,
    ...payoutAccountRoutes,
    ...paidDepositRoutes,
    ...webhookRoutes,
    ...referralRoutes,
    ...invoiceRoutes,
    ...adminPaymentRoutes,
    ...adminInvoiceRoutes,
    ...billingExportRoutes,
  },
  messaging: {
    listAudit: auditRoutes.messaging,
    getDeletionImpact: deletionImpactRoutes.messaging,
    reportEnvironment: environmentRoutes.messaging,
    ...conversationRoutes,
    ...conversationReportRoutes,
    ...liveRoutes,
    ...preferenceRoutes,
    ...messagingExportRoutes,
  },
  releases: {
    listAudit: auditRoutes.releases,
    reportEnvironment: environmentRoutes.releases,
    ...releaseRoutes,
  },
};

export type ServiceName = keyof typeof routesByService;

type Values<T> = T extends unknown ? T[keyof T] : never;

/** Every route by `METHOD path`. A client that imports only this type downloads no schema. */
export type ApiRoutes = {
  [R in Values<Values<typeof routesByService>> as `${R['method']} ${R['path']}`]: R;
};
