// Usage: node tools/build/prune.mjs <project folder> <new folder>
// Copies what one built process needs, and nothing else: its bundles to <new folder>/dist/<project>,
// and the packages that they load to <new folder>/node_modules. The Dockerfile makes images of these.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LOADED_APART } from './loaded-apart.mjs';

const WORKSPACE = fileURLToPath(new URL('../..', import.meta.url));
const DIST = join(WORKSPACE, 'dist');
const NEVER_RUN = /\.(map|md|d\.[cm]?ts)$/;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * The folder in which Node would find a package, when asked from another.
 * @param {string} name
 * @param {string} from
 * @returns {string | undefined}
 */
function locate(name, from) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  return relative(WORKSPACE, from) === '' ? undefined : locate(name, dirname(from));
}

/**
 * These packages' folders and their dependencies'. Of the optional ones, npm installed this platform's.
 * @param {string[]} names
 */
function withDependencies(names) {
  /** @type {(name: string, from: string) => string} */
  const required = (name, from) => locate(name, from) ?? fail(`${name} is not installed.`);
  const folders = new Set(names.map((name) => required(name, WORKSPACE)));
  for (const folder of folders) {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const optional = { ...manifest.optionalDependencies, ...manifest.peerDependencies };
    for (const name of Object.keys({ ...manifest.dependencies, ...optional })) {
      const found = name in optional ? locate(name, folder) : required(name, folder);
      if (found) folders.add(found);
    }
  }
  return [...folders];
}

/**
 * What a build's bundles take from node_modules: packages, and the fonts of the stand-ins' pages.
 * @param {string} build
 */
function loadedBy(build) {
  const code = readdirSync(build)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(build, name), 'utf8'))
    .join();
  const packages = LOADED_APART.filter((name) => code.includes(`require("${name}")`));
  const fonts = code.match(/@fontsource[\w/-]+\.woff2/g) ?? [];
  return [...withDependencies(packages), ...fonts.map((it) => join(WORKSPACE, 'node_modules', it))];
}

/** The shell's server also serves these. */
function browserBuilds() {
  const remotes = readdirSync(DIST).filter((name) => name.startsWith('mf-'));
  return ['shell/browser', ...remotes].map((name) => join(DIST, name));
}

/** @param {string} path */
function isNeeded(path) {
  return !NEVER_RUN.test(path) || /^licen[cs]e/i.test(basename(path));
}

const [project, target] = process.argv.slice(2);
if (!project || !target) fail('Usage: node tools/build/prune.mjs <project folder> <new folder>');
const build = join(DIST, project);
if (!existsSync(join(build, 'main.js'))) fail(`${project} is not a process, or is not built.`);
if (existsSync(target)) fail(`${target} already exists.`);

/** @type {(path: string, filter?: (path: string) => boolean) => void} */
const copy = (path, filter) =>
  cpSync(path, join(target, relative(WORKSPACE, path)), { recursive: true, filter });

for (const path of [build, ...loadedBy(build)]) copy(path, isNeeded);
if (project === 'shell/server') for (const folder of browserBuilds()) copy(folder);
