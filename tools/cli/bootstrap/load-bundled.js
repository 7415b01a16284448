const { readFile } = require('node:fs/promises');
const { createRequire } = require('node:module');
const { dirname } = require('node:path');
const { compileFunction } = require('node:vm');

/**
 * A bundle would give every module the same place.
 * @type {import('esbuild').Plugin}
 */
const keepPlaces = {
  name: 'keep-places',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const [file, folder] = [path, dirname(path)].map((place) => JSON.stringify(place));
      const places = `const __filename = ${file}, __dirname = ${folder};`;
      return { loader: 'ts', contents: (/__(dir|file)name/.test(source) ? places : '') + source };
    });
  },
};

/**
 * Loads a TypeScript file as one bundle made in memory, which is twice as quick as compiling its
 * hundreds of modules one by one.
 * @param {string} entry
 * @param {string} tsconfig
 * @returns {Promise<any>} Its exports.
 */
exports.loadBundled = async (entry, tsconfig) => {
  const esbuild = require('esbuild');
  const { outputFiles } = await esbuild.build({
    entryPoints: [entry],
    tsconfig,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    supported: { 'dynamic-import': false },
    keepNames: true,
    write: false,
    logLevel: 'silent',
    plugins: [keepPlaces],
  });
  await esbuild.stop();
  const loaded = { exports: {} };
  const run = compileFunction(outputFiles[0]?.text ?? '', ['module', 'require'], {
    filename: 'belleheure',
  });
  run(loaded, createRequire(entry));
  return loaded.exports;
};
