// Usage: node tools/build/bundle-node.mjs <project folder> [entry name...]
// Bundles <project>/src/<entry>.ts (main by default) with the libraries and packages that it uses
// into dist/<project>/<entry>.js. One file loads in under half the time of all of theirs.
import { transformFile } from '@swc/core';
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LOADED_APART } from './loaded-apart.mjs';
import { swcOptions } from './swc-options.mjs';

const [project, ...entries] = process.argv.slice(2);

/** What Nest can make use of, and is not installed. */
const NEST_OPTIONS = [
  '@fastify/multipart',
  '@fastify/view',
  '@nestjs/microservices',
  '@nestjs/platform-express',
  '@nestjs/websockets',
  'class-transformer',
  'class-validator',
];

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

const { version } = JSON.parse(
  await readFile(new URL('../../package.json', import.meta.url), 'utf8'),
);

/** Stands for the bundle's hash until that is known. It is as long, so source maps stay true. */
const HASH_TO_COME = 'HASH-TO-COME';

const { outputFiles } = await build({
  absWorkingDir: fileURLToPath(new URL('../..', import.meta.url)),
  entryPoints: (entries.length > 0 ? entries : ['main']).map((name) => `${project}/src/${name}.ts`),
  outdir: `dist/${project}`,
  tsconfig: 'tsconfig.base.json',
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  external: [...LOADED_APART, ...NEST_OPTIONS],
  // A script that runs from V8's code cache can `require`, but not `import()`.
  supported: { 'dynamic-import': false },
  define: { BUNDLE_VERSION: JSON.stringify(`${version}+${HASH_TO_COME}`) },
  write: false,
  keepNames: true,
  sourcemap: true,
  sourcesContent: false,
  logLevel: 'warning',
  plugins: [compileWithSwc],
}).catch(() => process.exit(1));

/**
 * `keepNames` is for classes, by whose names Nest and TypeORM go. Its helper also names each closure
 * every time that one is made, which would be 4% of a server's time. Theirs are in lower case.
 * @param {string} code
 */
function namingClassesOnly(code) {
  return code.replace(/^var __name = \((\w+), (\w+)\) => /m, '$&$2.charCodeAt(0) > 96 ? $1 : ');
}

/**
 * V8 keeps a script's source, at two bytes a character if a single one needs them: 12 MB more in a
 * service. esbuild escapes those of strings, but not those of comments and regular expressions.
 * @param {string} code
 */
function inOneByte(code) {
  /** @param {string} character */
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return code.replace(/\\\\|\\?([\u0100-\uffff])/g, (pair, wide) => (wide ? escaped(wide) : pair));
}

for (const { path, text: built } of outputFiles) {
  const text = path.endsWith('.map') ? built : inOneByte(namingClassesOnly(built));
  const hash = createHash('sha256').update(text).digest('hex').slice(0, HASH_TO_COME.length);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text.replaceAll(HASH_TO_COME, hash));
}
