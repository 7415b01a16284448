export type { Mail, MailAttachment, Message, MessageSummary, Sms } from './mailbox/message';
export { settingsFor, type StandInPorts } from './settings-for';
export { StandIns } from './stand-ins';
export type { CardName } from './stripe/billing/cards';
export type { AccountChange } from './stripe/connect/account-changes';
export type { StripeFaults } from './stripe/faults';
export { finishOnboarding, payCheckout, StripeControls } from './stripe/remote-control';
export type { StripeStandIn } from './stripe/stripe-stand-in';
export { textPdf } from './text-pdf';
