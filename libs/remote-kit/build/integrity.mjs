import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import webpack from 'webpack';

const NAME = 'ChunkIntegrity';

/** `INTEGRITY_GLOBAL` of the shell's contract. */
const LOOK_UP = 'belleHeureIntegrity';

/**
 * Has a remote's loader verify each lazy script and stylesheet. The hashes are in the manifest and
 * not in the loader, where they would count against every page's JavaScript.
 * @type {import('webpack').WebpackPluginInstance}
 */
export const chunkIntegrity = {
  apply(compiler) {
    compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
      webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation).createScript.tap(
        NAME,
        (source) => `${source}\nscript.integrity = ${LOOK_UP}(script.src);`,
      );
      MiniCssExtractPlugin.getCompilationHooks(compilation).beforeTagInsert.tap(
        NAME,
        (source, { tag }) => `${source}\n${tag}.integrity = ${LOOK_UP}(${tag}.href);`,
      );
    });
  },
};

/**
 * @param {string} folder
 * @param {string[]} paths
 * @returns {Promise<Record<string, string>>} Each file's hash, as an `integrity` attribute.
 */
export async function hashFiles(folder, paths) {
  /** @type {Record<string, string>} */
  const hashes = {};
  for (const path of paths) {
    const content = await readFile(join(folder, path));
    hashes[path] = `sha256-${createHash('sha256').update(content).digest('base64')}`;
  }
  return hashes;
}

/**
 * @param {string} publicFolder
 * @param {string} manifest
 * @returns {Promise<void>}
 */
export async function addHashesToManifest(publicFolder, manifest) {
  const code = (await readdir(publicFolder)).filter((file) => /\.(js|css)$/.test(file)).sort();
  const file = join(publicFolder, manifest);
  const content = JSON.parse(await readFile(file, 'utf8'));
  await writeFile(
    file,
    JSON.stringify({ ...content, integrity: await hashFiles(publicFolder, code) }),
  );
}
