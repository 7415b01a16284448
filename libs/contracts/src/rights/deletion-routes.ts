import { z } from 'zod';
import { route } from '../http/route';
import { currentPasswordSchema, IDENTITY_CHECK_ERRORS } from '../identity/identity-check';

export const deletionRoutes = {
  deleteAccount: route({
    method: 'POST',
    path: '/api/identity/me/deletion',
    summary: 'Delete the caller’s account for good, and close the establishment that it owns',
    access: 'signed-in',
    body: z.object({ currentPassword: currentPasswordSchema }),
    errors: { ...IDENTITY_CHECK_ERRORS, 409: ['last_admin'] },
  }),
};
