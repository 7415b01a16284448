// Between the shell's server and the releases service. The gateway forwards none of it.
import { z } from 'zod';
import { releaseSchema } from '../shell/release';

/** The shell's server posts its `ShellBuild`, and gets the `LineUp`. */
export const LINE_UP_PATH = '/inner/line-up';

/** Followed by `/<remote>/<version>`: that release's zip. */
export const ARCHIVES_PATH = '/inner/archives';

/** Takes the zip of a build that came with a shell, and gives it back like `ARCHIVES_PATH`. */
export const BUILD_COPIES_PATH = '/inner/build-copies';

/** One build of the shell, and the remotes that came with it. */
export const shellBuildSchema = z.object({
  shell: releaseSchema.pick({ version: true, contractVersion: true, shared: true }),
  remotes: z.array(releaseSchema.pick({ name: true, version: true, routes: true, parcels: true })),
});
export type ShellBuild = z.infer<typeof shellBuildSchema>;

/** What has been promoted. A remote with no stable release here is left to the shell's own copy. */
export const lineUpSchema = z.object({
  remotes: z.array(
    z.object({
      name: z.string(),
      stable: z.string().nullable(),
      canary: z.object({ version: z.string(), percent: z.int() }).nullable(),
    }),
  ),
});
export type LineUp = z.infer<typeof lineUpSchema>;
