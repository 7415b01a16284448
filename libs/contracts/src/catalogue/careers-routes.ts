import { z } from 'zod';
import { webAddressSchema } from '../http/contact-fields';
import {
  clearable,
  emailSchema,
  idSchema,
  line,
  requiredLine,
  requiredParagraphs,
} from '../http/fields';
import { route } from '../http/route';

const newApplicationSchema = z.object({
  offerId: clearable(line(80)).default(null).describe('Null for a spontaneous application'),
  name: requiredLine(160, 'Veuillez saisir votre nom.'),
  email: emailSchema,
  link: clearable(webAddressSchema).default(null).describe('A CV or a profile'),
  message: requiredParagraphs(4000, 'Veuillez vous présenter en quelques lignes.'),
});
export type NewJobApplication = z.infer<typeof newApplicationSchema>;

export const jobApplicationSchema = z.object({
  id: idSchema,
  offerId: z.string().nullable(),
  offerTitle: z.string().nullable(),
  name: z.string(),
  email: z.string(),
  link: z.string().nullable(),
  message: z.string(),
  createdAt: z.string(),
});
export type JobApplication = z.infer<typeof jobApplicationSchema>;

export const careersRoutes = {
  applyForJob: route({
    method: 'POST',
    path: '/api/catalogue/job-applications',
    summary: 'Apply for a job offer, or spontaneously',
    access: 'public',
    body: newApplicationSchema,
    errors: { 422: ['offer_closed'] },
  }),
};
