// Nothing in this folder may need a package: on a fresh clone, it runs before any is installed.
const { join } = require('node:path');
const { installIfStale } = require('./install');
const { stopSignal } = require('./stop-signal');

const WORKSPACE = join(__dirname, '../../..');
const INTERRUPTED = 130;

/**
 * Installs what is missing, then runs the `main(signal)` of a TypeScript file as the whole process.
 * @param {string} entry Its path in ../src.
 * @returns {Promise<never>}
 */
exports.run = async (entry) => {
  const signal = stopSignal();
  try {
    await installIfStale(WORKSPACE, signal);
    signal.throwIfAborted();
    process.env.TSX_TSCONFIG_PATH = join(WORKSPACE, 'tsconfig.base.json');
    require('tsx/cjs/api').register();
    await require(join(__dirname, '../src', entry)).main(signal);
    process.exit(0);
  } catch (error) {
    if (signal.aborted) process.exit(INTERRUPTED);
    console.error(
      error instanceof Error && process.env.LOG_LEVEL !== 'debug' ? error.message : error,
    );
    process.exit(1);
  }
};
