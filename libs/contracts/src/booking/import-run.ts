import { z } from 'zod';
import { idSchema, line } from '../http/fields';
import { IMPORT_KINDS } from './import-fields';
import { IMPORT_STATUSES, IMPORTED_THINGS, MAX_SERVICE_QUESTIONS } from './import-run-options';
import { MAX_STAFF } from './planning-routes';

const tallySchema = z.array(z.object({ thing: z.enum(IMPORTED_THINGS), count: z.int() }));
export type ImportTally = z.infer<typeof tallySchema>;

/** The first four share out the rows that have been handled. */
export const importCountsSchema = z.object({
  added: z.int(),
  completed: z.int().describe('Filled in the blanks of a record'),
  unchanged: z.int().describe('Already there, or repeated in the file'),
  rejected: z.int(),
  overlapping: z.int().describe('Among the added'),
  newClients: z.int(),
  newStaff: z.int(),
});
export type ImportCounts = z.infer<typeof importCountsSchema>;

export const importRunSchema = z.object({
  id: idSchema,
  kind: z.enum(IMPORT_KINDS),
  fileName: z.string().nullable(),
  status: z.enum(IMPORT_STATUSES),
  rows: z.int(),
  progress: z.object({ done: z.int(), total: z.int() }).describe('Of the run, or of its undoing'),
  counts: importCountsSchema,
  reminders: z.boolean(),
  undo: z
    .object({ removed: tallySchema, kept: tallySchema.describe('Used or changed since') })
    .nullable(),
  createdAt: z.iso.datetime(),
});
export type ImportRun = z.infer<typeof importRunSchema>;

/** A member of the team, or one to add: `former` takes no bookings. */
const staffChoiceSchema = z.union(
  [idSchema, z.enum(['new', 'former'])],
  'Choisissez une personne de l’équipe.',
);
export type StaffChoice = z.infer<typeof staffChoiceSchema>;

export const importQuestionsSchema = z.object({
  accepted: z.int(),
  rejected: z.int(),
  coming: z.int().describe('Appointments that have not begun'),
  unassigned: z.int().describe('Appointments that name no staff member'),
  staff: z.array(z.object({ name: z.string(), rows: z.int(), suggested: staffChoiceSchema })),
  services: z
    .array(z.object({ title: z.string(), rows: z.int() }))
    .describe('Those that are not on the menu, most frequent first'),
  team: z.array(z.object({ id: idSchema, name: z.string(), active: z.boolean() })),
  menu: z.array(z.object({ id: idSchema, title: z.string() })),
});
export type ImportQuestions = z.infer<typeof importQuestionsSchema>;

const name = line(200);

export const importChoicesSchema = z.object({
  reminders: z.boolean().default(false).describe('Remind clients of the coming appointments'),
  publish: z.boolean().default(true).describe('For services whose status the file does not give'),
  staff: z
    .array(z.object({ name, choice: staffChoiceSchema }))
    .max(MAX_STAFF)
    .default([])
    .describe('A name that is left out follows the suggestion'),
  unassignedTo: idSchema.nullable().default(null).describe('Null is whoever is free'),
  services: z
    .array(z.object({ title: name, serviceId: idSchema }))
    .max(MAX_SERVICE_QUESTIONS)
    .default([])
    .describe('An unknown service that is left out keeps its title, and stays off the menu'),
});
export type ImportChoices = z.infer<typeof importChoicesSchema>;

export const importRejectionSchema = z.object({
  line: z.int(),
  reason: z.string(),
  cells: z.array(z.string()),
});
export type ImportRejection = z.infer<typeof importRejectionSchema>;

export const importOverlapSchema = z.object({
  id: idSchema.describe('The booking’s'),
  startsAt: z.iso.datetime(),
  timeZone: z.string(),
  clientName: z.string(),
  staffName: z.string(),
});
export type ImportOverlap = z.infer<typeof importOverlapSchema>;
