import { z } from 'zod';
import { idParams, idSchema } from '../http/fields';
import { route } from '../http/route';

export const MAX_LISTED_DEVICES = 100;

export const deviceSchema = z.object({
  id: idSchema,
  browser: z.string().nullable(),
  system: z.string().nullable(),
  handheld: z.boolean(),
  current: z.boolean(),
  signedInAt: z.iso.datetime(),
  lastUsedAt: z.iso.datetime().describe('When it last renewed its access token'),
});
export type Device = z.infer<typeof deviceSchema>;

export const deviceRoutes = {
  listDevices: route({
    method: 'GET',
    path: '/api/identity/me/devices',
    summary: `The caller’s sign-ins: this one, then the latest used, ${MAX_LISTED_DEVICES} at most`,
    access: 'signed-in',
    response: z.object({ items: z.array(deviceSchema) }),
    errors: { 403: ['session_not_found'] },
  }),
  revokeDevice: route({
    method: 'DELETE',
    path: '/api/identity/me/devices/:id',
    summary: 'End one of the caller’s sign-ins',
    access: 'signed-in',
    params: idParams,
    errors: { 403: ['session_not_found'] },
  }),
};
