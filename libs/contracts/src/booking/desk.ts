import { z } from 'zod';
import { phoneSchema } from '../http/contact-fields';
import {
  clearable,
  dateSchema,
  emailSchema,
  idSchema,
  instantSchema,
  line,
  paragraphs,
  requiredLine,
  wholeNumber,
} from '../http/fields';
import { serviceIdsSchema } from './availability';
import { MAX_NOTES_LENGTH } from './booking-statuses';
import {
  DESK_STEP_MINUTES,
  MAX_BLOCK_LABEL_LENGTH,
  MAX_BLOCK_MINUTES,
  MAX_DESK_DURATION_MINUTES,
  MAX_DESK_PRICE_CENTS,
  MAX_REPEAT_COUNT,
  MAX_REPEAT_WEEKS,
} from './desk-options';
import { homeVisitInputSchema } from './home-visits';

const deskTimeSchema = instantSchema.refine(
  (instant) => Date.parse(instant) % (DESK_STEP_MINUTES * 60_000) === 0,
  'Choisissez une heure de cinq en cinq minutes.',
);

export const overrideSchema = z
  .boolean()
  .optional()
  .describe('Saves despite an `agenda_conflict`. Send it only once a person has confirmed');

export const expectedVersionSchema = z
  .int('La version affichée est attendue.')
  .describe('The version that was on screen; the request is refused if there is a later one');

const repeatSchema = z
  .object({
    everyWeeks: wholeNumber(1, MAX_REPEAT_WEEKS),
    count: wholeNumber(2, MAX_REPEAT_COUNT).describe('The first included'),
    skipDates: z
      .array(dateSchema)
      .max(MAX_REPEAT_COUNT)
      .optional()
      .describe('Left out, and not made up for'),
  })
  .describe('On the same weekday, at the same wall time');
export type Repeat = z.infer<typeof repeatSchema>;

const bookingFields = {
  startsAt: deskTimeSchema,
  staffId: idSchema,
  serviceIds: serviceIdsSchema.describe('Drafts too'),
  durationMinutes: wholeNumber(DESK_STEP_MINUTES, MAX_DESK_DURATION_MINUTES).describe(
    'In place of the services’ own',
  ),
  priceCents: wholeNumber(0, MAX_DESK_PRICE_CENTS, 'Veuillez saisir un prix valide.').describe(
    'Of all the services together, in place of their own. A travel fee comes on top',
  ),
  teamNotes: clearable(paragraphs(MAX_NOTES_LENGTH)).describe('Never shown to the client'),
  homeVisit: homeVisitInputSchema.nullable().describe('The desk is not bound by the zone'),
};

export const deskBookingSchema = z
  .object(bookingFields)
  .partial({ durationMinutes: true, priceCents: true, teamNotes: true, homeVisit: true })
  .extend({
    clientId: idSchema.nullish().describe('A record of the client file; or else `newClient`'),
    newClient: z
      .object({
        firstName: requiredLine(80, 'Veuillez saisir le nom du client.'),
        lastName: clearable(line(80)).optional(),
        phone: clearable(phoneSchema).optional(),
        email: clearable(emailSchema).optional(),
      })
      .nullish(),
    repeat: repeatSchema.nullish(),
    override: overrideSchema,
  })
  .refine(({ clientId, newClient }) => !clientId !== !newClient, {
    path: ['clientId'],
    error: 'Choisissez un client, ou saisissez le nom d’un nouveau client.',
  });
export type DeskBooking = z.infer<typeof deskBookingSchema>;

/** What is left out stays. Other services bring their own duration and price, unless these are given. */
export const deskEditSchema = z
  .object(bookingFields)
  .partial()
  .extend({ expectedVersion: expectedVersionSchema, override: overrideSchema });
export type DeskEdit = z.infer<typeof deskEditSchema>;

const blockFields = {
  staffId: idSchema,
  startsAt: deskTimeSchema,
  durationMinutes: wholeNumber(DESK_STEP_MINUTES, MAX_BLOCK_MINUTES),
  label: clearable(line(MAX_BLOCK_LABEL_LENGTH)),
};

export const newBlockSchema = z
  .object(blockFields)
  .partial({ label: true })
  .extend({ repeat: repeatSchema.nullish(), override: overrideSchema });
export type NewBlock = z.infer<typeof newBlockSchema>;

export const blockEditSchema = z
  .object(blockFields)
  .partial()
  .extend({ expectedVersion: expectedVersionSchema, override: overrideSchema });
export type BlockEdit = z.infer<typeof blockEditSchema>;
