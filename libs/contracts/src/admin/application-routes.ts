import { z } from 'zod';
import { jobApplicationSchema } from '../catalogue/careers-routes';
import { idParams } from '../http/fields';
import { route } from '../http/route';
import {
  adminListFields,
  adminPageOf,
  adminPaging,
  CSV_EXPORT,
  optionalReasonBody,
} from './admin-list';

const applicationsQuery = z.object(adminListFields('createdAt'));
export type ApplicationsQuery = z.infer<typeof applicationsQuery>;

export const adminApplicationRoutes = {
  listJobApplications: route({
    method: 'GET',
    path: '/api/catalogue/admin/job-applications',
    summary: 'The applications, found by name, address or offer',
    access: 'admin',
    query: applicationsQuery.extend(adminPaging),
    response: adminPageOf(jobApplicationSchema),
  }),
  exportJobApplications: route({
    ...CSV_EXPORT,
    path: '/api/catalogue/admin/job-applications/export',
    summary: 'The same list, as a CSV file',
    query: applicationsQuery,
  }),
  deleteJobApplication: route({
    method: 'DELETE',
    path: '/api/catalogue/admin/job-applications/:id',
    summary: 'Erase an application',
    access: 'admin',
    params: idParams,
    body: optionalReasonBody,
    errors: { 404: ['application_not_found'] },
  }),
};
