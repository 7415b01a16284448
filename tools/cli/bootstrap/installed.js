const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

/** @param {string} file */
function readJson(file) {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

/**
 * Whether node_modules holds what the lock file lists, however it got there.
 * @param {string} workspace
 * @returns {boolean}
 */
exports.isInstalled = (workspace) => {
  // npm writes this last, so an interrupted install lacks it.
  if (!existsSync(join(workspace, 'node_modules/.package-lock.json'))) return false;
  /** @type {Record<string, {version?: string, optional?: boolean}> | undefined} */
  const packages = readJson(join(workspace, 'package-lock.json'))?.packages;
  if (!packages) throw new Error('package-lock.json is missing or is not valid JSON.');
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === '') return true;
    const installed = readJson(join(workspace, folder, 'package.json'));
    return installed ? installed.version.replace(/^v/, '') === version : optional;
  });
};
