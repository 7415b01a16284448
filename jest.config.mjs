import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { swcOptions } from './tools/build/swc-options.mjs';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

const aliases = Object.entries(readJson('tsconfig.base.json').compilerOptions.paths).map(
  ([alias, [path]]) => [`^${alias}$`, `<rootDir>/${path}`],
);

/** Jest loads CommonJS only, so packages that ship as ES modules are compiled like our own code. */
const esmPackages = Object.keys(readJson('package-lock.json').packages)
  .filter((folder) => {
    try {
      return folder !== '' && readJson(`${folder}/package.json`).type === 'module';
    } catch {
      return false; // An optional package for another platform.
    }
  })
  .map((folder) => folder.split('node_modules/').at(-1));

/** Compiling also turns the `import()` in this CommonJS package into a `require`. */
const compiledPackages = new Set([...esmPackages, '@fastify/cookie']);

export default {
  testMatch: ['<rootDir>/**/*.spec.ts'],
  testPathIgnorePatterns: ['/node_modules/', '<rootDir>/e2e/'],
  modulePathIgnorePatterns: ['<rootDir>/(dist|\\.nx|\\.data|\\.cache)/'],
  moduleNameMapper: Object.fromEntries(aliases),
  transform: { '\\.(ts|m?js)$': ['@swc/jest', swcOptions] },
  transformIgnorePatterns: [
    `/node_modules/(?!(.*/node_modules/)?(${[...compiledPackages].join('|')})/)`,
  ],
  testEnvironment: '<rootDir>/tools/build/jest/environment.js',
  runtime: './tools/build/jest/runtime.js',
  globalSetup: '<rootDir>/tools/local-database/src/testing/jest-setup.ts',
  globalTeardown: '<rootDir>/tools/local-database/src/testing/jest-teardown.ts',
  testTimeout: 60_000,
  // Tests mostly wait, so no core is kept spare; more workers would run out of connections.
  maxWorkers: Math.min(4, availableParallelism()),
  workerIdleMemoryLimit: '1500MB',
};
