import { accountDeletedMail } from './templates/account-deleted-mail';
import { codeSms, verificationMail } from './templates/account-templates';
import { applicationMail } from './templates/application-mail';
import { billingMail } from './templates/billing-mail';
import { stalledCalendarMail } from './templates/calendar-mail';
import { clientBookingMail } from './templates/client-booking-mail';
import {
  clientDeletedBookingMail,
  ownerDeletedBookingMail,
} from './templates/deleted-booking-mails';
import {
  clientRefundMail,
  depositKeptMail,
  depositOwedMail,
  ownerRefundFailedMail,
} from './templates/deposit-mails';
import {
  conversationWarningMail,
  reportOutcomeMail,
  reviewRemovedMail,
} from './templates/moderation-mails';
import { newsletterRequestMail, newsletterWelcomeMail } from './templates/newsletter-mails';
import { offerMail, offerSms } from './templates/offer-messages';
import { ownerBookingMail } from './templates/owner-booking-mail';
import { reminderMail, reminderSms } from './templates/reminders';
import { reviewMail } from './templates/review-mail';
import { emailChangeMail, passwordResetMail, securityNoticeMail } from './templates/security-mails';
import { staffInvitationMail } from './templates/staff-invitation-mail';
import { unreadMail } from './templates/unread-mail';

/** Waiting rows hold these names and their data, so both change only by addition. */
export const TEMPLATES = {
  'booking-for-client': clientBookingMail,
  'booking-for-owner': ownerBookingMail,
  'deleted-booking-for-client': clientDeletedBookingMail,
  'deleted-booking-for-owner': ownerDeletedBookingMail,
  'deposit-kept': depositKeptMail,
  'deposit-owed': depositOwedMail,
  'deposit-refund': clientRefundMail,
  'deposit-refund-failed': ownerRefundFailedMail,
  'reminder-mail': reminderMail,
  'reminder-sms': reminderSms,
  'offer-mail': offerMail,
  'offer-sms': offerSms,
  'calendar-stalled': stalledCalendarMail,
  'review-invitation': reviewMail,
  'unread-message': unreadMail,
  'email-verification': verificationMail,
  'password-reset': passwordResetMail,
  'email-change': emailChangeMail,
  'security-notice': securityNoticeMail,
  'account-deleted': accountDeletedMail,
  'staff-invitation': staffInvitationMail,
  'code-sms': codeSms,
  'newsletter-request': newsletterRequestMail,
  'newsletter-welcome': newsletterWelcomeMail,
  'job-application': applicationMail,
  'review-removed': reviewRemovedMail,
  'conversation-warning': conversationWarningMail,
  'report-outcome': reportOutcomeMail,
  'billing-notice': billingMail,
};

export type Kind = keyof typeof TEMPLATES;
export type DataOf<K extends Kind> = Parameters<(typeof TEMPLATES)[K]['write']>[0];
