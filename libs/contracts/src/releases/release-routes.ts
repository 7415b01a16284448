import { z } from 'zod';
import { optionalReasonBody } from '../admin/admin-list';
import { idParams, requiredLine, wholeNumber } from '../http/fields';
import { pageOf } from '../http/paging';
import { route } from '../http/route';
import { releaseVersionSchema } from '../shell/release';
import { MAX_RELEASE_BYTES, RELEASE_OUTCOMES, RELEASE_REPORT_PATH } from './release-options';
import { publisherTokenSchema, remoteNameSchema, remoteStatusSchema } from './remote-status';

const params = z.object({ remote: remoteNameSchema });

const rollbackBody = z.object({
  from: releaseVersionSchema
    .optional()
    .describe('The version to withdraw. Given, a request that is sent twice acts once'),
});

const rollback = {
  method: 'POST',
  summary: 'Stop the canary if there is one, or else return to the release before',
  params,
  response: remoteStatusSchema,
  errors: { 409: ['nothing_to_roll_back', 'release_changed'] },
} as const;

export const newTokenSchema = z.object({
  remote: requiredLine(64).toLowerCase().pipe(remoteNameSchema),
  label: requiredLine(60),
});

export const releaseRoutes = {
  getRemote: route({
    method: 'GET',
    path: '/api/releases/remotes/:remote',
    summary: 'A remote’s releases, their failures and their history',
    access: 'publisher',
    params,
    response: remoteStatusSchema,
  }),
  publishRelease: route({
    method: 'POST',
    path: '/api/releases/remotes/:remote/releases',
    summary: 'Store a build for good. Sending the same one again changes nothing',
    access: 'publisher',
    params,
    upload: {
      types: ['application/zip'],
      maxBytes: MAX_RELEASE_BYTES,
      tooLarge: 'Cette version dépasse 20 Mo.',
    },
    status: 201,
    response: z.object({
      version: z.string(),
      problems: z.array(z.string()).describe('What would stop its promotion today'),
    }),
    errors: {
      409: ['release_exists'],
      422: ['release_damaged'],
      429: ['too_many_uploads'],
    },
  }),
  promoteRelease: route({
    method: 'POST',
    path: '/api/releases/remotes/:remote/promotion',
    summary: 'Check a release, then give it to every visitor, or to a share of them as a canary',
    access: 'publisher',
    params,
    body: z.object({
      version: releaseVersionSchema,
      canaryPercent: wholeNumber(1, 99).optional(),
    }),
    response: remoteStatusSchema,
    errors: { 404: ['release_not_found'], 409: ['already_stable'], 422: ['release_refused'] },
  }),
  rollBack: route({
    ...rollback,
    path: '/api/releases/remotes/:remote/rollback',
    access: 'publisher',
    body: rollbackBody,
  }),
  reportOutcome: route({
    method: 'POST',
    path: RELEASE_REPORT_PATH,
    summary: 'A browser says that a release loaded, or failed',
    access: 'public',
    body: z.object({
      remote: remoteNameSchema,
      version: releaseVersionSchema,
      visitor: z
        .string()
        .regex(/^[a-z\d]{8,32}$/)
        .describe('Drawn at random, for this release alone'),
      outcome: z.enum(RELEASE_OUTCOMES),
    }),
  }),
  listRemotes: route({
    method: 'GET',
    path: '/api/releases/admin/remotes',
    summary: 'Every remote, with its releases',
    access: 'admin',
    response: pageOf(remoteStatusSchema),
  }),
  rollBackAsAdmin: route({
    ...rollback,
    path: '/api/releases/admin/remotes/:remote/rollback',
    access: 'admin',
    body: rollbackBody.extend(optionalReasonBody.shape),
  }),
  listTokens: route({
    method: 'GET',
    path: '/api/releases/admin/tokens',
    summary: 'The tokens that may release a remote',
    access: 'admin',
    response: pageOf(publisherTokenSchema),
  }),
  createToken: route({
    method: 'POST',
    path: '/api/releases/admin/tokens',
    summary: 'Make a token for one remote. It is shown this once',
    access: 'admin',
    body: newTokenSchema,
    status: 201,
    response: publisherTokenSchema.extend({ token: z.string() }),
  }),
  revokeToken: route({
    method: 'DELETE',
    path: '/api/releases/admin/tokens/:id',
    summary: 'Revoke a token',
    access: 'admin',
    params: idParams,
    body: optionalReasonBody,
    errors: { 404: ['token_not_found'] },
  }),
};
