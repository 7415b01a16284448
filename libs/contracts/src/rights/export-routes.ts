import { z } from 'zod';
import { clientInvoiceSchema } from '../billing/invoice';
import { route } from '../http/route';
import { avatarIdSchema } from '../identity/profile';

/** An export is read by people and by other sites: its rows gain a member whenever more is held. */
const rowSchema = z.record(z.string(), z.unknown());
const rows = (meaning: string): z.ZodArray<typeof rowSchema> =>
  z.array(rowSchema).describe(meaning);

export const identityExportRoutes = {
  exportIdentityData: route({
    method: 'GET',
    path: '/api/identity/me/export',
    summary: 'All that identity holds about the caller, apart from secrets',
    access: 'signed-in',
    response: z.object({
      account: z.looseObject({ avatarId: avatarIdSchema }),
      establishments: rows('What an owner declared at sign-up'),
      sessions: rows('Signed-in devices'),
      factors: rows('Second factors'),
      smsCodes: rows('When and where codes were sent'),
      mailedLinks: rows('When and where single-use links were sent'),
      identities: rows('Linked providers'),
      staffInvitations: rows('Open invitations to the verified address'),
    }),
    errors: { 404: ['user_not_found'] },
  }),
};

export const catalogueExportRoutes = {
  exportCatalogueData: route({
    method: 'GET',
    path: '/api/catalogue/me/export',
    summary: 'All that catalogue holds about the caller',
    access: 'signed-in',
    response: z.object({
      favourites: rows('Those off the site too'),
      reviews: rows('With the establishment’s replies'),
      reviewReports: rows('Those that the caller made'),
      newsletterSubscriptions: rows('Under the verified address'),
      newsletterRequests: rows('Under the verified address'),
      jobApplications: rows('Under the verified address'),
    }),
  }),
};

export const bookingExportRoutes = {
  exportBookingData: route({
    method: 'GET',
    path: '/api/booking/me/export',
    summary: 'All that booking holds about the caller, apart from establishments’ private notes',
    access: 'signed-in',
    response: z.object({
      bookings: rows('Each with its history'),
      clientRecords: rows('The caller, as each establishment has them on file'),
      relatives: rows('Those that the caller booked for'),
      waitingRequests: rows('Waiting-list requests, each with its offers'),
      outsideCalendars: rows('Those that the caller added, with their busy times and no address'),
      calendarFeeds: rows('Those that the caller made, with no address'),
      loyaltyCards: rows('Each with its whole ledger'),
    }),
  }),
};

export const billingExportRoutes = {
  exportBillingData: route({
    method: 'GET',
    path: '/api/billing/me/export',
    summary: 'All that billing holds about the caller, apart from their establishment’s',
    access: 'signed-in',
    response: z.object({
      invoices: z.array(clientInvoiceSchema).describe('Those attached to the caller’s bookings'),
      deposits: rows('Asked of the caller, paid or not'),
    }),
  }),
};

export const messagingExportRoutes = {
  exportMessagingData: route({
    method: 'GET',
    path: '/api/messaging/me/export',
    summary: 'All that messaging holds about the caller',
    access: 'signed-in',
    response: z.object({
      conversations: rows('Each with its messages'),
      conversationReports: rows('Those that the caller made'),
      warnings: rows('Those that the caller was given after a report'),
      preferences: rowSchema,
      notifications: rows('Recent mail and SMS, without their content'),
    }),
  }),
};
