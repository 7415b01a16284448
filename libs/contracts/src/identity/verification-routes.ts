import { z } from 'zod';
import { route } from '../http/route';
import { DEAD_LINK_ERRORS, linkTokenSchema } from '../links/link-token';

export const verificationRoutes = {
  requestVerification: route({
    method: 'POST',
    path: '/api/identity/me/email-verification',
    summary: 'Mail the caller another link to verify their address',
    access: 'signed-in',
    errors: { 404: ['user_not_found'], 409: ['already_verified'], 429: ['too_many_links'] },
  }),
  verifyEmail: route({
    method: 'POST',
    path: '/api/identity/email-verification',
    summary: 'Verify an address with the token of a mailed link. It signs nobody in',
    access: 'public',
    body: z.object({ token: linkTokenSchema }),
    errors: DEAD_LINK_ERRORS,
  }),
};
