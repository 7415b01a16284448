export type { Mail, MailAttachment, Message, MessageSummary, Sms } from './mailbox/message';
export { settingsFor, type StandInPorts } from './settings-for';
export { StandIns } from './stand-ins';
