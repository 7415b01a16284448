// Usage: node tools/build/bundle-node.mjs <project folder> [entry name...]
// Bundles <project>/src/<entry>.ts (main by default) with the workspace libraries that it uses
// into dist/<project>/<entry>.js. Packages stay outside the bundle.
import { transformFile } from '@swc/core';
import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { swcOptions } from './swc-options.mjs';

const [project, ...entries] = process.argv.slice(2);

/** @type {import('esbuild').Plugin} */
const compileWithSwc = {
  name: 'swc',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transformFile(path, { ...swcOptions, sourceMaps: 'inline' });
      return { contents: code, loader: 'js' };
    });
  },
};

await build({
  absWorkingDir: fileURLToPath(new URL('../..', import.meta.url)),
  entryPoints: (entries.length > 0 ? entries : ['main']).map((name) => `${project}/src/${name}.ts`),
  outdir: `dist/${project}`,
  tsconfig: 'tsconfig.base.json',
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  packages: 'external',
  keepNames: true,
  sourcemap: true,
  logLevel: 'warning',
  plugins: [compileWithSwc],
}).catch(() => process.exit(1));
