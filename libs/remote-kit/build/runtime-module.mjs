import { fileURLToPath } from 'node:url';

/**
 * The path of a module that the build adds to a bundle.
 * @param {string} name
 * @returns {string}
 */
export function runtimeModule(name) {
  return fileURLToPath(new URL(`runtime/${name}.mjs`, import.meta.url));
}
