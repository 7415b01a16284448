import { z } from 'zod';
import { webAddressSchema } from '../http/contact-fields';
import {
  clearable,
  emailSchema,
  idParams,
  idSchema,
  line,
  requiredLine,
  requiredParagraphs,
} from '../http/fields';
import { pageOf, paging } from '../http/paging';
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
  listJobApplications: route({
    method: 'GET',
    path: '/api/catalogue/admin/job-applications',
    summary: 'The applications, newest first',
    access: 'admin',
    query: z.object(paging(10)),
    response: pageOf(jobApplicationSchema),
  }),
  deleteJobApplication: route({
    method: 'DELETE',
    path: '/api/catalogue/admin/job-applications/:id',
    summary: 'Erase an application',
    access: 'admin',
    params: idParams,
  }),
};
