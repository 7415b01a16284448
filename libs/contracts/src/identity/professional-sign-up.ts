import { z } from 'zod';
import { establishmentFieldsSchema } from '../catalogue/establishment';
import {
  experienceLevelSchema,
  workLocationSchema,
  workplaceTypeSchema,
  workScheduleSchema,
} from '../catalogue/practice';
import { siretSchema } from '../http/contact-fields';
import { clearable, emailSchema } from '../http/fields';
import { passwordSchema, referralSourceSchema, usernameSchema } from './sign-up';

export const newEstablishmentSchema = establishmentFieldsSchema
  .pick({ name: true, types: true, address: true, phone: true })
  .extend({
    email: clearable(emailSchema).optional().describe('The account’s, when missing'),
    website: establishmentFieldsSchema.shape.website.optional(),
    siret: clearable(siretSchema).optional().describe('Required, except with `en-creation`'),
    experienceLevel: experienceLevelSchema,
    workSchedule: workScheduleSchema,
    workLocation: clearable(workLocationSchema).optional(),
    workplaceType: clearable(workplaceTypeSchema).optional(),
  })
  .refine(({ siret, experienceLevel }) => Boolean(siret) || experienceLevel === 'en-creation', {
    path: ['siret'],
    error: 'Veuillez saisir votre numéro SIRET.',
    // Even while other fields are wrong, so that a form shows all that is missing at once.
    when: ({ value, issues }) =>
      typeof value === 'object' &&
      value !== null &&
      issues.every(({ path }) => path?.[0] !== 'siret'),
  });
export type NewEstablishment = z.output<typeof newEstablishmentSchema>;

export const becomeProfessionalSchema = z.object({
  referralSource: clearable(referralSourceSchema).optional(),
  establishment: newEstablishmentSchema,
});

export const professionalSignUpSchema = becomeProfessionalSchema.extend({
  email: emailSchema,
  password: passwordSchema,
  username: clearable(usernameSchema).optional().describe('Generated when missing'),
});
export type ProfessionalSignUp = z.input<typeof professionalSignUpSchema>;
