import { z } from 'zod';
import { dateSchema, idSchema, requiredLine, wholeNumber } from '../http/fields';
import { weeklyHoursSchema } from './hours';

export const policySchema = z.object({
  stepMinutes: wholeNumber(5, 120).describe('Between two offered starts'),
  noticeMinutes: wholeNumber(0, 10_080).describe('The least time between booking and starting'),
  horizonDays: wholeNumber(1, 365).describe('How far ahead clients can book'),
  instantConfirmation: z.boolean(),
  requestExpiryHours: wholeNumber(1, 168).describe('How long a request waits for its answer'),
  changeCutoffHours: wholeNumber(0, 336)
    .nullable()
    .describe('Until when clients may move or cancel a confirmed booking; null for never'),
  closedOnHolidays: z.boolean().describe('On its department’s public holidays'),
});
export type Policy = z.infer<typeof policySchema>;

export const agendaSchema = z.object({ hours: weeklyHoursSchema, policy: policySchema });
export type AgendaSettings = z.infer<typeof agendaSchema>;

export const staffFieldsSchema = z.object({
  name: requiredLine(120, 'Veuillez saisir un nom.'),
  hours: weeklyHoursSchema.nullable().describe('Null follows the establishment’s hours'),
  active: z.boolean().describe('Whether they take new bookings'),
});
export type StaffFields = z.infer<typeof staffFieldsSchema>;

export const staffMemberSchema = staffFieldsSchema.extend({ id: idSchema, name: z.string() });
export type StaffMember = z.infer<typeof staffMemberSchema>;

export const staffNameSchema = staffMemberSchema.pick({ id: true, name: true });

export const publicAgendaSchema = z.object({
  timeZone: z.string(),
  today: dateSchema,
  lastBookableDate: dateSchema,
  hours: weeklyHoursSchema.describe('When at least one staff member works'),
  closures: z
    .array(z.object({ from: dateSchema, to: dateSchema }))
    .describe('Usual working days when nobody works, for those that start within 60 days'),
  staff: z.array(staffNameSchema),
  asksDeposits: z.boolean().optional().describe('Of some clients at least'),
  policy: policySchema.pick({
    instantConfirmation: true,
    requestExpiryHours: true,
    changeCutoffHours: true,
  }),
});
export type PublicAgenda = z.infer<typeof publicAgendaSchema>;
