import { z } from 'zod';
import { ROLES } from '../identity/account-options';
import { MENU_PLACES } from './registry';

export const releaseNameSchema = z.string().regex(/^[a-z][a-z\d-]{0,63}$/);
export const releaseVersionSchema = z.string().regex(/^[a-z\d][a-z\d.-]{0,63}$/);

const fileName = z.string().regex(/^[\w-][\w.-]{0,199}$/);
const pagePath = z.string().regex(/^(\/[\w-][\w.-]{0,99}){1,10}$/);
const claim = z.string().regex(/^(\/|(\/[\w-][\w.-]{0,99}){1,10}(\/\*)?)$/);

/** `release.json`: one build of the shell or of a remote. */
export const releaseSchema = z.object({
  name: releaseNameSchema,
  version: releaseVersionSchema,
  contractVersion: z.int(),
  /** The version of each library that the shell provides, as this build saw it. */
  shared: z.record(
    z.string().regex(/^[\w@/.-]{1,100}$/),
    z.string().regex(/^\d+\.\d+\.[\w.+-]{1,50}$/),
  ),
  routes: z.array(claim).max(200),
  /** Only an account with this role downloads the remote's pages. */
  role: z.enum(ROLES).optional(),
  /** The parcels that others may mount. */
  parcels: z.array(releaseNameSchema).max(50).optional(),
  /** Links to its pages, which the shell shows. */
  menu: z
    .array(
      z.object({
        label: z.string().regex(/^[^\p{Cc}\p{Cs}]{1,30}$/u),
        to: pagePath,
        place: z.enum(MENU_PLACES),
      }),
    )
    .max(5)
    .optional(),
  /** Paths of its own that the server answers with a 301 to another path of the site. */
  redirects: z.record(pagePath, pagePath).optional(),
  /** The public files that every page of the release needs. The shell's first script loads its others. */
  scripts: z.array(fileName),
  styles: z.array(fileName),
  fonts: z.array(fileName),
  /** Null for the shell, which nothing loads through Module Federation. */
  manifest: fileName.nullable(),
  /** Beside the public folder, never inside it. Null when pages are rendered in the browser. */
  serverBundle: fileName.nullable(),
  /** Each file's hash, as an `integrity` attribute, by its path in the version's folder. */
  files: z.record(
    z.string().regex(/^(public\/)?[\w-][\w.-]{0,199}$/),
    z.string().regex(/^sha256-[\w+/]{43}=$/),
  ),
});
export type Release = z.infer<typeof releaseSchema>;
