import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.spec.{ts,tsx}', '**/test/**', 'e2e/**'];

/** Two programs for all the source: one for each project would check the libraries twenty times. */
const PROGRAMS = ['tsconfig.server.json', 'tsconfig.browser.json'];

const SERVER_PACKAGES = ['@nestjs/*', '@fastify/*', 'fastify', 'typeorm', 'pg', 'pg-boss', 'pino'];

/** Who may import whom, by the tags in each project.json. Nx also forbids importing an app. */
const BORDERS = [
  {
    sourceTag: 'runs:browser',
    onlyDependOnLibsWithTags: ['runs:browser', 'runs:anywhere'],
    bannedExternalImports: SERVER_PACKAGES,
  },
  {
    sourceTag: 'runs:anywhere',
    onlyDependOnLibsWithTags: ['runs:anywhere'],
    bannedExternalImports: [...SERVER_PACKAGES, 'react', 'react-dom'],
  },
  { sourceTag: 'runs:server', onlyDependOnLibsWithTags: ['runs:server', 'runs:anywhere'] },
  { sourceTag: 'runs:tools', onlyDependOnLibsWithTags: ['*'] },
];

/** The test harness is built on service-kit, whose own tests use it. */
const KNOWN_CYCLES = { ignoredCircularDependencies: [['service-kit', 'testing']] };

export default defineConfig(
  { ignores: ['dist', '.data', '.nx', '.cache', 'coverage', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': ['error', { ...KNOWN_CYCLES, depConstraints: BORDERS }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { project: PROGRAMS, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  {
    files: ['{shell/browser,mf-*,libs/ui,libs/remote-kit}/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['node:*'], message: 'Browser code imports no server module.' }] },
      ],
    },
  },
  {
    files: ['services/*/src/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], CallExpression[callee.object.name=/^Date(Time)?$/][callee.property.name='now']",
          message: 'Business time comes from the Clock.',
        },
      ],
    },
  },
  {
    files: ['libs/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "Decorator > CallExpression[callee.name='Entity']",
          message: 'An entity belongs to the service that owns its table.',
        },
      ],
    },
  },
  {
    // CommonJS: what a Node that is too old must load far enough to say so, and what loads other code.
    files: ['tools/**/*.js'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    // Tests may use the test harness and the local database, whatever their project runs on.
    files: TESTS,
    languageOptions: { globals: globals.jest },
    rules: {
      '@nx/enforce-module-boundaries': ['error', KNOWN_CYCLES],
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
