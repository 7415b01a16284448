import { z } from 'zod';
import { ROLES } from '../identity/account-options';

export const releaseNameSchema = z.string().regex(/^[a-z][a-z\d-]{0,63}$/);
export const releaseVersionSchema = z.string().regex(/^[a-z\d][a-z\d.-]{0,63}$/);

const fileName = z.string().regex(/^[\w-][\w.-]*$/);

/** `release.json`: one build of the shell or of a remote. */
export const releaseSchema = z.object({
  name: releaseNameSchema,
  version: releaseVersionSchema,
  contractVersion: z.int(),
  routes: z.array(z.string().startsWith('/')),
  /** Only an account with this role downloads the remote's pages. */
  role: z.enum(ROLES).optional(),
  /** The parcels that others may mount. */
  parcels: z.array(releaseNameSchema).optional(),
  /** Paths of its own that the server answers with a 301 to another path of the site. */
  redirects: z.record(z.string().startsWith('/'), z.string().regex(/^\/[\w-][\w/-]*$/)).optional(),
  /** The public files that every page of the release needs. The shell's first script loads its others. */
  scripts: z.array(fileName),
  styles: z.array(fileName),
  fonts: z.array(fileName),
  /** Null for the shell, which nothing loads through Module Federation. */
  manifest: fileName.nullable(),
  /** Beside the public folder, never inside it. Null when pages are rendered in the browser. */
  serverBundle: fileName.nullable(),
});
export type Release = z.infer<typeof releaseSchema>;
