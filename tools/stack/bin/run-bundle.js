// Usage: node run-bundle.js <cache file> <bundle> [argument...]
// Runs a bundle as `node <bundle>` would, but keeps V8's compiled code for the next time.
const { createHash } = require('node:crypto');
const { mkdirSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

/** By then a server has compiled what it needs to start, and V8 has discarded none of it. */
const WARM_AFTER_MS = 5000;

const [, cacheFile = ''] = process.argv.splice(1, 2);
const bundle = process.argv[1] ?? '';
const source = readFileSync(bundle);
// V8 itself checks only its own version and the source's length.
const digest = createHash('sha256').update(source).digest();

function readCache() {
  try {
    const kept = readFileSync(cacheFile);
    return digest.equals(kept.subarray(0, digest.length))
      ? kept.subarray(digest.length)
      : undefined;
  } catch {
    return undefined;
  }
}

function writeCache() {
  process.off('exit', writeCache);
  try {
    const draft = `${cacheFile}.${process.pid}`;
    mkdirSync(dirname(cacheFile), { recursive: true });
    writeFileSync(draft, Buffer.concat([digest, script.createCachedData()]), { flush: true });
    renameSync(draft, cacheFile);
  } catch {
    // The next start is merely slower.
  }
}

const cachedData = readCache();
const script = new Script(`(function (module, require, __filename, __dirname) {${source}\n})`, {
  filename: bundle,
  cachedData,
});
if (!cachedData || script.cachedDataRejected) {
  process.on('exit', writeCache);
  setTimeout(writeCache, WARM_AFTER_MS).unref();
}
script.runInThisContext()({ exports: {} }, createRequire(bundle), bundle, dirname(bundle));
