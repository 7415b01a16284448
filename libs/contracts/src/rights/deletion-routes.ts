import { z } from 'zod';
import { route } from '../http/route';
import { currentPasswordSchema, IDENTITY_CHECK_ERRORS } from '../identity/identity-check';
import { DELETION_REFUSALS } from './deletion-refusals';

export const deletionRoutes = {
  deleteAccount: route({
    method: 'POST',
    path: '/api/identity/me/deletion',
    summary: 'Delete the caller’s account for good. Every service then erases its part',
    access: 'signed-in',
    body: z.object({ currentPassword: currentPasswordSchema }),
    errors: { ...IDENTITY_CHECK_ERRORS, 409: Object.keys(DELETION_REFUSALS) },
  }),
};
