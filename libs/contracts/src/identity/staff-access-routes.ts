import { z } from 'zod';
import { emailSchema, idParams, idSchema } from '../http/fields';
import { pageOf } from '../http/paging';
import { route } from '../http/route';
import { DEAD_LINK_ERRORS, linkTokenSchema } from '../links/link-token';
import { passwordSchema } from './sign-up';

export const staffAccessSchema = z.object({
  staffId: idSchema,
  email: z.string(),
  status: z.enum(['invited', 'expired', 'active']),
});
export type StaffAccess = z.infer<typeof staffAccessSchema>;

export const invitationSchema = z.object({
  email: z.string(),
  establishmentName: z.string(),
  hasAccount: z.boolean().describe('Whether to sign in and accept, or to sign up'),
});
export type Invitation = z.infer<typeof invitationSchema>;

const withToken = z.object({ token: linkTokenSchema });

export const staffAccessRoutes = {
  listStaffAccess: route({
    method: 'GET',
    path: '/api/identity/pro/staff-access',
    summary: 'The staff members who can sign in, or are invited to',
    access: 'owner',
    response: pageOf(staffAccessSchema),
  }),
  inviteStaff: route({
    method: 'POST',
    path: '/api/identity/pro/staff-access/:id/invitations',
    summary: 'Mail a staff member an invitation, or another; a new address replaces the old',
    access: 'owner',
    params: idParams,
    body: z.object({ email: emailSchema }),
    status: 201,
    response: staffAccessSchema,
    errors: {
      404: ['staff_not_found'],
      409: ['staff_inactive', 'already_joined'],
      429: ['too_many_links', 'too_many_invitations'],
    },
  }),
  revokeStaffAccess: route({
    method: 'DELETE',
    path: '/api/identity/pro/staff-access/:id',
    summary: 'Withdraw a staff member’s invitation, or end their access and their sign-ins',
    access: 'owner',
    params: idParams,
    errors: { 404: ['staff_access_not_found'] },
  }),
  readInvitation: route({
    method: 'POST',
    path: '/api/identity/invitation/read',
    summary: 'What the token of a mailed invitation offers. It changes nothing',
    access: 'public',
    body: withToken,
    response: invitationSchema,
    errors: DEAD_LINK_ERRORS,
  }),
  signUpInvited: route({
    method: 'POST',
    path: '/api/identity/invitation/sign-up',
    summary: 'Create the invited address’s account, as a staff member. It signs nobody in',
    access: 'public',
    body: withToken.extend({ password: passwordSchema }),
    errors: { ...DEAD_LINK_ERRORS, 422: ['user_already_exists', 'weak_password'] },
  }),
  acceptInvitation: route({
    method: 'POST',
    path: '/api/identity/invitation/accept',
    summary: 'Join the team with the caller’s account. The next access token carries the role',
    access: 'signed-in',
    body: withToken,
    errors: { ...DEAD_LINK_ERRORS, 409: ['other_address', 'already_professional'] },
  }),
};
