import { WORKSPACE } from '@belle-heure/stack';
import { build } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Native code, WebAssembly, and a large client that most sites never load. */
const LOADED_APART = ['sharp', '@node-rs/argon2', '@electric-sql/pglite', '@aws-sdk/client-s3'];

/**
 * Compiles the `belleheure` command. In a bundle every module has the same `__dirname`, so
 * `outdir` must be as deep as a project's `src`, from which the tools find the workspace.
 */
export async function bundleCommand(outdir: string): Promise<void> {
  const manifest = await readFile(join(WORKSPACE, 'package.json'), 'utf8');
  const { devDependencies } = JSON.parse(manifest) as { devDependencies: object };
  await build({
    absWorkingDir: WORKSPACE,
    entryPoints: {
      main: 'tools/cli/src/main.ts',
      'pglite-server': 'tools/local-database/src/pglite/server-process.ts',
    },
    outdir,
    tsconfig: 'tsconfig.base.json',
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    external: [...LOADED_APART, ...Object.keys(devDependencies)],
    keepNames: true,
    logLevel: 'error',
  });
}
