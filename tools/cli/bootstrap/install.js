const { spawn } = require('node:child_process');
const { once } = require('node:events');
const {
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} = require('node:fs');
const { join } = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { isInstalled } = require('./installed');

const HEARTBEAT_MS = 1000;
const STALE_MS = 10_000;

/**
 * Keeps two commands from installing at once. The holder keeps touching the lock, so one that a
 * killed process left is soon seen to be stale. Resolves to a function that releases it.
 * @param {string} lock
 * @param {AbortSignal} signal
 */
async function takeTurn(lock, signal) {
  while (!mkdirSync(lock, { recursive: true })) {
    const touched = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - touched > STALE_MS) rmSync(lock, { recursive: true, force: true });
    await sleep(200, undefined, { signal });
  }
  const heartbeat = setInterval(() => utimesSync(lock, new Date(), new Date()), HEARTBEAT_MS);
  return () => {
    clearInterval(heartbeat);
    rmSync(lock, { recursive: true, force: true });
  };
}

/**
 * @param {string} workspace
 * @param {AbortSignal} signal
 */
async function runNpmCi(workspace, signal) {
  const logFile = join(workspace, '.cache/install.log');
  const log = openSync(logFile, 'w');
  // Building needs the development and platform packages, whatever NODE_ENV says.
  const args = ['ci', '--include=dev', '--include=optional', '--no-audit', '--no-fund'];
  // An npm that packs or installs this checkout hands its own flags down.
  const npm = spawn('npm', [...args, '--no-dry-run', '--no-global', '--loglevel=error'], {
    cwd: workspace,
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  signal.addEventListener('abort', () => npm.kill());
  const [code] = await once(npm, 'exit');
  if (code === 0) return;
  const reason = readFileSync(logFile, 'utf8').split('\n', 1)[0];
  throw new Error(`The packages could not be installed: ${reason} (see ${logFile})`);
}

/**
 * @param {string} workspace
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
exports.installIfStale = async (workspace, signal) => {
  if (isInstalled(workspace)) return;
  console.log('• Installing the packages (npm ci)');
  const release = await takeTurn(join(workspace, '.cache/install-lock'), signal);
  try {
    if (!isInstalled(workspace)) await runNpmCi(workspace, signal);
  } finally {
    release();
  }
};
