import { z } from 'zod';
import { establishmentFieldsSchema } from '../catalogue/establishment';
import { siretSchema } from '../http/contact-fields';
import { clearable, emailSchema } from '../http/fields';
import { passwordSchema, referralSourceSchema, usernameSchema } from './sign-up';

export const newEstablishmentSchema = establishmentFieldsSchema
  .pick({ name: true, types: true, address: true, phone: true })
  .extend({
    email: clearable(emailSchema).optional().describe('The account’s, when missing'),
    siret: clearable(siretSchema).optional(),
  });

export const professionalSignUpSchema = z.object({
  email: emailSchema,
  password: passwordSchema,
  username: clearable(usernameSchema).optional().describe('Generated when missing'),
  referralSource: clearable(referralSourceSchema).optional(),
  establishment: newEstablishmentSchema,
});
export type ProfessionalSignUp = z.input<typeof professionalSignUpSchema>;
