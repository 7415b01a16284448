// Nothing in this folder may need a package: on a fresh clone, it runs before any is installed.
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { installIfStale } = require('./install');
const { loadBundled } = require('./load-bundled');
const { stopSignal } = require('./stop-signal');

const WORKSPACE = join(__dirname, '../../..');
const SOURCES = join(__dirname, '../src');
const INTERRUPTED = 130;

/**
 * @param {string} entry
 * @param {AbortSignal} signal
 */
async function loadSource(entry, signal) {
  await installIfStale(WORKSPACE, signal);
  signal.throwIfAborted();
  const tsconfig = join(WORKSPACE, 'tsconfig.base.json');
  process.env.TSX_TSCONFIG_PATH = tsconfig;
  // The other entries are rarely run, and some load more sources as they go.
  if (entry === 'main.ts') return loadBundled(join(SOURCES, entry), tsconfig);
  require('tsx/cjs/api').register();
  return require(join(SOURCES, entry));
}

/** @param {string} entry */
function loadCompiled(entry) {
  const compiled = join(WORKSPACE, 'dist/package/tools/cli/src', entry.replace(/\.ts$/, '.js'));
  if (existsSync(compiled)) return require(compiled);
  throw new Error(
    'This copy of Belle Heure has neither sources nor builds. Pack it or install it from git again, without --ignore-scripts.',
  );
}

/**
 * Installs what is missing, then runs the `main(signal)` of a TypeScript file as the whole process.
 * The installed package has no sources, and runs that file's bundle.
 * @param {string} entry Its path in ../src.
 * @returns {Promise<never>}
 */
exports.run = async (entry) => {
  const signal = stopSignal();
  try {
    const { main } = existsSync(SOURCES) ? await loadSource(entry, signal) : loadCompiled(entry);
    await main(signal);
    process.exit(0);
  } catch (error) {
    if (signal.aborted) process.exit(INTERRUPTED);
    console.error(
      error instanceof Error && process.env.LOG_LEVEL !== 'debug' ? error.message : error,
    );
    process.exit(1);
  }
};
