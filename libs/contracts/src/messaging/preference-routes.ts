import { z } from 'zod';
import { route } from '../http/route';

const choice = (meaning: string): z.ZodBoolean =>
  z.boolean('Veuillez répondre par oui ou par non.').describe(meaning);

/** Each is on until its owner turns it off. What happens to one’s own booking is always sent. */
export const notificationPreferencesSchema = z.object({
  reminderEmail: choice('The reminder of a booking, by e-mail'),
  reminderSms: choice('The reminder of a booking, by SMS'),
  offerSms: choice('A waiting-list offer, by SMS; its mail is always sent'),
  reviewEmail: choice('The invitation to review a visit'),
  messageEmail: choice('A message left unread'),
  agendaEmail: choice('For an owner: what happens to the establishment’s bookings'),
});
export type NotificationPreferences = z.infer<typeof notificationPreferencesSchema>;
export type NotificationPreference = keyof NotificationPreferences;

const notificationSettingsSchema = notificationPreferencesSchema.extend({
  smsAvailable: z.boolean().describe('Whether this site sends SMS at all'),
});
export type NotificationSettings = z.infer<typeof notificationSettingsSchema>;

export const preferenceRoutes = {
  getPreferences: route({
    method: 'GET',
    path: '/api/messaging/preferences',
    summary: 'Which notifications the caller receives',
    access: 'signed-in',
    response: notificationSettingsSchema,
  }),
  updatePreferences: route({
    method: 'PATCH',
    path: '/api/messaging/preferences',
    summary: 'Turn some of the caller’s notifications on or off, and leave the others',
    access: 'signed-in',
    body: notificationPreferencesSchema.partial(),
    response: notificationSettingsSchema,
  }),
};
